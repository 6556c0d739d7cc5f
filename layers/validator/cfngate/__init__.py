"""Validate CloudFormation and SAM templates against AWS's schemas and your own overlays."""
