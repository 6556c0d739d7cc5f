# A rule that is being rolled out: its findings are warnings until `enforcement` is removed.
typeName: AWS::Logs::LogGroup
x-cfngate:
  mode: require
  enforcement: warn
  owner: security
  reason: Logs may be kept for a year at most
required: [RetentionInDays]
properties:
  RetentionInDays:
    maximum: 365
