"""A template as CloudFormation reads it. Nothing here knows about schemas."""
