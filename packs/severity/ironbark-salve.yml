id: severity-ironbark-salve
name: Ironbark Salve
ruleset: severity
class: painkiller
genre: fantasy
img: modules/comedown/icons/honeypot.svg
price: 30
description: A resinous paste that sets like bark on bare skin. It turns a blade, and cracks painfully as it flakes away.
onset: 2 rounds
duration: 10 minutes
benefit:
  modifiers:
    - stat: ac
      value: 2
crash:
  modifiers:
    - stat: dexChecks
      value: -2
    - stat: reflex
      value: -2
crashDuration: 1 hour
onsetFeeling: Your skin stiffens under the paste.
highFeeling: You feel as tough as an old oak.
crashFeeling: Your skin cracks and flakes.
withdrawalFeeling: You feel soft, and easy to cut.
rules:
  dc: 13
  route: contact
