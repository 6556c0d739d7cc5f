"""Rules about what the Serverless transform accepts."""

TOPICS: dict[str, tuple[str, ...]] = {
    "transform": (),
    "policies": ("AWS::Serverless::Function", "AWS::Serverless::StateMachine"),
    "output": ("AWS::Serverless::",),
}
