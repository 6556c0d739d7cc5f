# A list must have a certain item.
typeName: AWS::S3::Bucket
x-cfngate:
  mode: require
  owner: finance
  reason: Storage costs are split by team
required: [Tags]
properties:
  Tags:
    contains:
      properties:
        Key: {const: team}
