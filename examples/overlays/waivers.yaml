waivers:
  - overlay: overlays/house/bucket-team-tag.yaml
    stacks: [legacy-*]
    logicalIds: [Archive]
    reason: Shared by all teams, so it has no single owner
    expires: 2099-12-31 # So that the example goes on working. Give a real one a few weeks.
