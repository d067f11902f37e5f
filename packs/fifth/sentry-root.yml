id: fifth-sentry-root
name: Sentry Root
ruleset: fifth
class: stimulant
genre: fantasy
img: modules/comedown/icons/tree-roots.svg
price: 2
description: A woody root that stains the teeth orange. Nothing gets past a guard who chews it, until the watch ends
  and everything does.
onset: 1 minute
duration: 4 hours
benefit:
  modifiers:
    - stat: skill.perception
      value: 2
    - stat: saves
      value: 2
      against: sleep
crash:
  modifiers:
    - stat: skill.perception
      value: -2
    - stat: initiative
      value: -2
crashDuration: 4 hours
onsetFeeling: Your ears prick up.
highFeeling: You feel every leaf that stirs.
crashFeeling: Sleep pulls at you like a tide.
withdrawalFeeling: You are sure that you missed something.
rules:
  dc: 10
