"""Links to AWS's reference, which follow from the names."""

_REFERENCE = "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/"
_SAM_REFERENCE = "https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/"
SAM_PREFIX = "AWS::Serverless::"
_DOCUMENTED_PREFIXES = ("AWS::", "Alexa::")


def type_url(type_name: str) -> str | None:
    """The page of one of AWS's types."""
    if type_name.startswith(SAM_PREFIX):
        return f"{_SAM_REFERENCE}sam-resource-{type_name.removeprefix(SAM_PREFIX).lower()}.html"
    if not type_name.startswith(_DOCUMENTED_PREFIXES):
        return None
    vendor, _, rest = type_name.partition("::")
    return f"{_REFERENCE}{vendor.lower()}-resource-{_slug(rest)}.html"


def property_url(type_name: str, name: str, inside: str | None = None) -> str | None:
    """The entry of a top-level property, or of one `inside` the property type of that name."""
    page = type_url(type_name)
    if page is None:
        return None
    vendor, _, rest = type_name.partition("::")
    if type_name.startswith(SAM_PREFIX):
        return f"{page}#sam-{_slug(rest.partition('::')[2], name)}"
    if inside is None:
        return f"{page}#cfn-{_slug(rest, name)}"
    page = f"{_REFERENCE}{vendor.lower()}-properties-{_slug(rest, inside)}.html"
    return f"{page}#cfn-{_slug(rest, inside, name)}"


def _slug(*names: str) -> str:
    return "-".join(names).replace("::", "-").lower()
