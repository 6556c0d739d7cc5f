# A queue has a dead-letter queue, unless it is one.
package dead_letter_queue

import rego.v1

violation contains {
	"rule_id": "ORG102",
	"severity": "warn",
	"message": sprintf("%s has no dead-letter queue", [name]),
	"resource_id": name,
} if {
	some name, queue in input.resources
	queue.resourceType == "AWS::SQS::Queue"
	not queue.properties.RedrivePolicy
	not receives_dead_letters(queue)
}

receives_dead_letters(queue) if {
	some reference in queue.incomingRefs
	contains(lower(reference.sourcePath), "deadletter")
}
