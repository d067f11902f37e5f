id: craving-mnemosyne
name: Mnemosyne
ruleset: craving
class: hallucinogen
genre: science-fiction
price: 80
img: modules/comedown/icons/eyedropper.svg
description: Eye drops that replay the best hour of your life, in perfect detail. Why someone wants that hour back
  matters more than the chemistry.
onset: 1 round
duration: 1 hour
benefit:
  modifiers:
    - stat: intChecks
      value: 2
drawback:
  modifiers:
    - stat: wisChecks
      value: -2
    - stat: initiative
      value: -2
onsetFeeling: The present blurs at the edges.
highFeeling: You are back in your best hour.
withdrawalFeeling: You cannot quite recall their face.
rules:
  potency: 1
  addictionModifier: 0
  interval: 3 days
