id: dependency-dmt
name: DMT
ruleset: dependency
class: hallucinogen
genre: modern
img: modules/comedown/icons/third-eye.svg
price: 70
description: A short, total departure. Nothing can frighten or deceive someone who is barely present.
duration: 15-30 minutes
benefit:
  modifiers:
    - stat: checks
      value: 4
      against: magical tasks
    - stat: immunity.fear
    - stat: immunity.mind-control
    - stat: immunity.illusion
drawback:
  modifiers:
    - stat: attacks
      value: -4
    - stat: initiative
      value: -4
  chances:
    - percent: 50
      text: Lost in visions, and loses the action.
highFeeling: You are somewhere else, and expected.
withdrawalFeeling: The world feels like a painted screen.
rules:
  potence: 4
