#!/usr/bin/env bash
# Fuzzes `cfngate serve` on loopback from docs/openapi.yaml. Needs schemathesis on PATH.
#   fuzz/http.sh [EXAMPLES_PER_ROUTE]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
cd "$work"
mkdir overlays
echo '{"typeName": "AWS::SQS::Queue", "required": ["QueueName"]}' >overlays/good.json
echo '{' >overlays/broken.json

mkfifo started
"$root/.venv/bin/python" -m cfngate serve --port 0 --overlays overlays >started 2>serve.log &
server=$!
trap 'kill "$server"; rm -rf "$work"' EXIT
read -r _ _ url _ <started

# A well-formed request may name a region that does not exist, and any text is a template.
schemathesis run "$root/docs/openapi.yaml" --url "$url" --seed 1 --max-examples "${1:-300}" \
  --checks all --exclude-checks positive_data_acceptance,negative_data_rejection,ignored_auth
