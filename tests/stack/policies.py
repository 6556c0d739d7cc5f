"""Holds the S3 calls that code makes against the policies in template.yaml."""

from contextlib import contextmanager
from fnmatch import fnmatchcase
from unittest import mock

from botocore.client import BaseClient

from tests.stack.template import BUCKET_ARN, properties

_ACTIONS = {
    "GetObject": "s3:GetObject",
    "HeadObject": "s3:GetObject",
    "PutObject": "s3:PutObject",
    "DeleteObject": "s3:DeleteObject",
    "ListObjectsV2": "s3:ListBucket",
}


def grants(logical_id):
    """The (action, resource pattern) pairs of a function's role, or of a managed policy."""
    holder = properties(logical_id)
    if "Role" in holder:
        holder = properties(holder["Role"].removesuffix(".Arn"))
    assert "ManagedPolicyArns" not in holder
    pairs = set()
    for policy in holder.get("Policies", [holder]):
        for statement in policy["PolicyDocument"]["Statement"]:
            assert statement.keys() == {"Effect", "Action", "Resource"}
            assert statement["Effect"] == "Allow"
            actions, resources = _listed(statement["Action"]), _listed(statement["Resource"])
            pairs |= {(action, resource) for action in actions for resource in resources}
    return pairs


@contextmanager
def allowed_by(logical_id):
    """Fails if the block makes an S3 call that is not granted. Yields the grants that it used."""
    granted, used, denied = grants(logical_id), set(), []
    call = BaseClient._make_api_call

    def recording(client, operation, arguments):
        for action, resource in _needs(operation, arguments):
            covering = {g for g in granted if g[0] == action and fnmatchcase(resource, g[1])}
            used.update(covering)
            if not covering:
                denied.append(f"{action} on {resource}")
        return call(client, operation, arguments)

    with mock.patch.object(BaseClient, "_make_api_call", recording):
        yield used
    assert not denied, f"{logical_id} may not: {denied}"


def _needs(operation, arguments):
    action = _ACTIONS.get(operation, operation)
    resource = f"{BUCKET_ARN}/{arguments['Key']}" if "Key" in arguments else BUCKET_ARN
    yield action + ("Version" if "VersionId" in arguments else ""), resource
    if action == "s3:GetObject":  # Or a missing key is a 403.
        yield "s3:ListBucket", BUCKET_ARN
    if action == "s3:PutObject" and "IfMatch" in arguments:
        yield "s3:GetObject", resource


def _listed(value):
    return value if isinstance(value, list) else [value]
