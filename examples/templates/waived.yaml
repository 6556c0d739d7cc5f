Description: Passes with examples/overlays only as a stack named legacy-*, which has a waiver.
Resources:
  Archive:
    Type: AWS::S3::Bucket
