# A property must be set. AWS's own requirements still hold, and so does this one for the roles
# that SAM generates.
typeName: AWS::IAM::Role
x-cfngate:
  mode: require
  owner: security
  reason: A role must not be able to grant more than its team has
  url: https://example.com/policies/boundaries
required: [PermissionsBoundary]
properties:
  PermissionsBoundary:
    pattern: ":policy/boundaries/"
