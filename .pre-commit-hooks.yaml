- id: cfngate
  name: cfngate
  description: Validate CloudFormation and SAM templates
  language: python
  entry: cfngate validate --skip-non-templates
  files: \.(json|ya?ml|template)$
  # cfngate spreads the files over the cores itself, and prints one summary.
  require_serial: true
