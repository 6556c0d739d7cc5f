# Every taggable resource has an owner tag, private types included.
package owner_tag

import rego.v1

# It judges each resource alone, so the resource hook may run it too.
per_resource := true

violation contains {
	"rule_id": "ORG101",
	"severity": "error",
	"message": sprintf("%s has no owner tag", [name]),
	"resource_id": name,
	"resource_path": concat(".", ["Properties", facts.tagProperty]),
} if {
	some name, resource in input.resources
	facts := input.catalog[resource.resourceType]
	facts.taggable
	not is_marked(resource.properties)
	not may_have_owner(object.get(resource.properties, facts.tagProperty, []))
}

may_have_owner(tags) if tags.owner

may_have_owner(tags) if is_marked(tags)

may_have_owner(tags) if {
	some tag in tags
	tag.Key == "owner"
}

may_have_owner(tags) if {
	is_array(tags)
	some tag in tags
	is_marked(tag)
}

# A value that is unknown or conditional is no ground for an error.
is_marked(value) if {
	is_object(value)
	some key, _ in value
	startswith(key, "__")
}
