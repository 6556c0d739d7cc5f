# A property that a service accepts before its schema says so. This one is made up.
typeName: AWS::SQS::Queue
x-cfngate:
  mode: allow
  owner: messaging
  reason: Our accounts are in the preview of priority queues
properties:
  PriorityLevels:
    type: integer
    minimum: 1
    maximum: 10
