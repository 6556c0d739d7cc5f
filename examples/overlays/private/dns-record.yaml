# A private type. `cfngate overlay import` writes such files from an account's registry.
typeName: Acme::Dns::Record
x-cfngate:
  owner: networking
  url: https://example.com/types/dns-record
properties:
  Name:
    type: string
    pattern: ^[a-z0-9-]+$
  Kind:
    type: string
    enum: [A, AAAA, CNAME]
  Target:
    type: string
  TtlSeconds:
    type: integer
    minimum: 30
  Fqdn:
    type: string
required: [Name, Kind, Target]
additionalProperties: false
readOnlyProperties: [/properties/Fqdn]
primaryIdentifier: [/properties/Name]
