# Exports share one namespace per account and region, so a fixed name stops a second stack.
package export_names

import rego.v1

violation contains {
	"rule_id": "ORG103",
	"severity": "warn",
	"message": sprintf("the export of %s has a fixed name; build it from a parameter or the stack's name", [name]),
} if {
	some name, output in input.outputs
	is_string(output.exportName)
}
