title: Model-View-Controller
category: architectural
intent: Keep data and its display apart, with a controller between them.
roles:
  model: {prefer: a record, about: The data and its rules.}
  view: {count: 1+, also: outside, about: Shows what it is given.}
  controller: Fills the view from the model, and changes the model for the user.
example: |
  struct Berth { var number: Int }
  final class BerthView: UIView { func show(_ text: String) {} }
  final class BerthController: UIViewController {
      var berth = Berth(number: 4)
      let berthView = BerthView()
      override func viewDidLoad() { berthView.show("Berth \(berth.number)") }
  }
require:
  - controller knows model
  - controller knows view
  - model is not a view
  - model is not a protocol or controller is not a kind of model
forbid:
  - model knows controller: the model must work without any screen
  - view works directly with controller: the view must be usable by another controller
  - controller leaves the data to a go-between: that is a presenter or a view model
forms:
  - name: with a view controller
    require:
      - controller is a view controller
      - view is a view
      - view is not a view controller
  - name: with a plain controller
    roles: {view: {count: 1, also: []}}
    require:
      - controller is not a view
      - controller does not start the app
      - view is shown or nothing is a view
      - controller uses view
      - model does not know view: of two plain types, the one that knows the other is the view
      - view is not a protocol or controller is not a kind of view
      - view is a view or nothing is a view
      - view is a view or view has a method
    example: |
      final class Tide { var height = 0 }
      struct Gauge { func draw(_ height: Int) {} }
      struct Keeper { let tide: Tide, gauge: Gauge; func refresh() { gauge.draw(tide.height) } }
flaws:
  - name: a controller that never uses its model or its view
    where: >-
      controller has its own K, K is stored, K has the result X, X is model or X is view,
      X is shown, K is named N, controller does not read N, controller has the main member M,
      M ends at E
    say: "{controller} holds {X} but never uses it"
    at: E
    example: {old: '\(berth.number)', new: "4"}
define:
  T shares a record with X: >-
    T has the partner X, X knows the record R, T runs S, S is sent to V, V has the type R
  T leaves the data to a go-between: >-
    T has the partner X, X knows the record anything, T does not share a record with X,
    T is driven by X or X prepares text or X has streams
  T knows the record X: T knows X, X is a record, T does not have the nested type X
  T has the nested type X: T knows X, X is a part of T
related: [mvp, mvvm, custom-view, data-source]
