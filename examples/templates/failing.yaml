Description: Breaks each overlay in examples/overlays once.
Transform: AWS::Serverless-2016-10-31
Resources:
  Orders:
    Type: AWS::SQS::Queue
    Properties:
      PriorityLevels: 20
  Receipts:
    Type: AWS::S3::Bucket
    Properties:
      Tags:
        - {Key: project, Value: orders}
  Worker:
    Type: AWS::Serverless::Function
    Properties:
      PackageType: Image
      ImageUri: 123456789012.dkr.ecr.eu-west-1.amazonaws.com/orders:1
  WorkerLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 3653
  Address:
    Type: Acme::Dns::Record
    Properties:
      Name: receipts
      Kind: MX
      Target: !GetAtt Receipts.DomainName
