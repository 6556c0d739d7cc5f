Description: Passes with examples/overlays. Without them, PriorityLevels is an error.
Transform: AWS::Serverless-2016-10-31
Globals:
  Function:
    PermissionsBoundary: arn:aws:iam::123456789012:policy/boundaries/orders
Resources:
  Orders:
    Type: AWS::SQS::Queue
    Properties:
      PriorityLevels: 3
  Receipts:
    Type: AWS::S3::Bucket
    Properties:
      Tags:
        - {Key: team, Value: orders}
  Worker:
    Type: AWS::Serverless::Function
    Properties:
      PackageType: Image
      ImageUri: 123456789012.dkr.ecr.eu-west-1.amazonaws.com/orders:1
  WorkerLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30
  Address:
    Type: Acme::Dns::Record
    Properties:
      Name: receipts
      Kind: CNAME
      Target: !GetAtt Receipts.DomainName
Outputs:
  Host:
    Value: !GetAtt Address.Fqdn
