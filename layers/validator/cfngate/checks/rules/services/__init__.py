"""Rules that hold one service's knowledge, where a schema fragment cannot."""

TOPICS: dict[str, tuple[str, ...]] = {
    "retirement": (),
    "identifiers": (),
    "functions": ("AWS::Lambda::Function",),
    "logs": ("AWS::Logs::SubscriptionFilter",),
    "dynamodb": ("AWS::DynamoDB::",),
    "subnets": ("AWS::EC2::Subnet",),
    "ec2": ("AWS::EC2::",),
    "ecs": ("AWS::ECS::",),
    "domains": ("AWS::Route53::RecordSet", "AWS::CertificateManager::"),
    "cloudfront": ("AWS::CloudFront::Distribution",),
    "codepipeline": ("AWS::CodePipeline::Pipeline",),
    "elasticache": ("AWS::ElastiCache::ReplicationGroup",),
    "backup": ("AWS::Backup::BackupPlan",),
}
