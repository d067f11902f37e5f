id: dependency-cannabis
name: Cannabis
ruleset: dependency
class: hallucinogen
genre: modern
img: modules/comedown/icons/hemp.svg
price: 10
description: Calm, slow and hard to frighten. It adds nothing to the load and forms no dependency.
duration: 2d4 hours
benefit:
  modifiers:
    - stat: fortitude
      value: 1
      against: system shock
    - stat: will
      value: 1
      against: fear
drawback:
  modifiers:
    - stat: reflex
      value: -2
    - stat: initiative
      value: -2
    - stat: attacks
      value: -2
    - stat: intChecks
      value: -2
highFeeling: You feel that it can all wait.
rules:
  potence: 0
