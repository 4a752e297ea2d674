title: Theme
category: architectural
intent: Keep an app's colours in one exchangeable place.
roles:
  contract: The protocol that names the colours.
  theme: {count: 1+, about: One set of colours.}
  view: {count: 1+, about: Asks for its colours.}
example: |
  protocol Palette { var ink: UIColor { get } }
  struct Night: Palette { let ink = UIColor.white }
  final class Caption: UILabel {
      func apply(_ palette: Palette) { textColor = palette.ink }
  }
require:
  - contract is a protocol
  - contract returns *Color|*Colour or contract declares *olor*()|*olour*()
  - theme is a kind of contract
  - view uses contract
  - view is a view or nothing is a view
  - view is not a protocol
  - view is not a kind of contract
forbid:
  - view spells out a colour: another theme could not change it
related: [strategy, abstract-factory, custom-view]
