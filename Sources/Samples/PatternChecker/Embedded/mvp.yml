title: Model-View-Presenter
category: architectural
intent: Move a screen's logic into a presenter that can be tested without the screen.
roles:
  model: {prefer: a record, about: The data and its rules.}
  view: Shows what the presenter tells it to.
  presenter: Reads the model and drives the view.
  contract: The protocol through which it does that.
example: |
  struct Berth { var number: Int }
  protocol BerthDisplay: AnyObject { func show(_ text: String) }
  final class BerthPresenter {
      weak var display: BerthDisplay?
      let berth = Berth(number: 4)
      func start() { display?.show("Berth \(berth.number)") }
  }
  final class BerthScreen: UIViewController, BerthDisplay { func show(_ text: String) { title = text } }
require:
  - presenter knows model
  - presenter is not a view
  - model is not a view
  - model is not an enum
  - model is not a protocol or presenter uses model
forbid:
  - any view works directly with model: the presenter hands it only what is ready to show
forms:
  - name: with a view that adopts a protocol
    require:
      - contract is a protocol
      - presenter holds contract
      - presenter drives contract
      - contract does not hand out records: that is a store, not a screen
      - view is a kind of contract
    forbid:
      - presenter knows view: it could not be tested without the screen
  - name: with the protocol as the view
    require:
      - view is a protocol
      - presenter holds view
      - presenter drives view
      - view does not hand out records: that is a store, not a screen
      - model is not a kind of view
    forbid:
      - presenter knows a view: it could not be tested without the screen
    example: |
      struct Berth { var number: Int }
      protocol Display: AnyObject { func show(_ text: String) }
      final class Presenter {
          weak var display: Display?
          func start(_ berth: Berth) { display?.show("Berth \(berth.number)") }
      }
flaws:
  - name: a presenter that never uses its model or its view
    where: >-
      presenter has its own K, K is stored, K has the result X, X is model or X is any view,
      K is named N, presenter does not read N, presenter has the main member M, M ends at E
    say: "{presenter} holds {X} but never uses it"
    at: E
    example: {old: '\(berth.number)', new: "4"}
define:
  # A view may return its presenter, which holds it.
  T hands out records: T returns X, X is a record, X does not hold T
related: [mvc, mvvm, delegate]
