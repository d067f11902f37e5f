id: severity-steady-patch
name: Steady Patch
ruleset: severity
class: sedative
genre: modern
img: modules/comedown/icons/bandage-roll.svg
price: 15
description: A skin patch favoured by surgeons and bomb technicians. The tremor that it holds back arrives later, with interest.
onset: 1 minute
duration: 1 hour
benefit:
  modifiers:
    - stat: dexChecks
      value: 2
    - stat: rangedAttacks
      value: 1
crash:
  modifiers:
    - stat: dexChecks
      value: -2
    - stat: rangedAttacks
      value: -2
crashDuration: 30 minutes
onsetFeeling: Coolness seeps in from the patch.
highFeeling: Your hands feel carved from stone.
crashFeeling: The tremor arrives, with interest.
withdrawalFeeling: Your fingers will not keep still.
rules:
  dc: 12
  route: contact
