title: Custom View
category: architectural
intent: Move layout code out of the view controller, into a view subclass.
roles:
  view: Builds the layout.
  controller: Installs the view.
example: |
  final class WelcomeView: UIView {
      let greeting = UILabel()
      func build() { addSubview(greeting) }
  }
  final class Welcome: UIViewController {
      override func loadView() { view = WelcomeView() }
  }
require:
  - view is a view
  - view is not a view controller
  - view adds anything as a subview or view calls constraint()|activate()
  - controller is a view controller
  - controller creates view or controller holds view
  - controller assigns to view() or controller adds view as a subview or controller holds view
forbid:
  - controller adds UI*|NS*|WK*|MK* as a subview: the layout is the view's job
related: [mvc, theme]
