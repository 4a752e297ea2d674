title: Model-View-ViewModel
category: architectural
intent: Put a view model between the data and the view, holding just what the view shows.
roles:
  model: {prefer: a record, about: The data and its rules.}
  view-model: Turns the model into values that are ready to show.
  view: {count: 1+, about: Shows the view model.}
example: |
  struct Berth { var number: Int }
  struct BerthViewModel {
      private let berth = Berth(number: 4)
      var title: String { "Berth \(berth.number)" }
  }
  struct BerthView: View {
      let viewModel: BerthViewModel
      var body: some View { Text(viewModel.title) }
  }
require:
  - view holds any view-model
  - view-model knows model
  - view-model is not a view
  - view-model is not a protocol
  - view-model keeps state
  - view is not driven by view-model: that is a presenter
  - view-model holds model or view-model has something to show
  - model is not only extended
  - view-model is not any model
  - model is not a view
  - model is not a part of view-model
forbid:
  - view works directly with model: only the view model knows the model
  - view-model knows view: it could not be tested without the screen
  - view-model knows a view or view-model knows UI*|NSColor|NSImage|NSFont|Color|Image|Font: >-
      it must not depend on a UI framework
  - model knows view-model or model knows view
forms:
  - name: with UIKit, AppKit or SwiftUI
    require:
      - view is a view
  - name: without a UI framework
    roles: {view: {count: 1}}
    require:
      - nothing is a view
      - view uses any view-model
      - view-model does not return model
      - view does not wrap its own kind
    example: |
      struct Berth { var number: Int }
      struct Summary { private let berth = Berth(number: 4); var title: String { "\(berth.number)" } }
      struct Board { let summary: Summary; func draw() { print(summary.title) } }
flaws:
  - name: a view that never uses its view model
    where: >-
      view has its own K, K is stored, K has the result any view-model, K is named N,
      view does not read N, view does not consult N, view has its own M,
      M is computed or M is a method, M acts
    say: "{view} holds {view-model} but never uses it"
    at: M
    example: {old: Text(viewModel.title), new: 'Text("Berth")'}
  - name: a view model that publishes nothing
    where: >-
      view-model is a kind of ObservableObject, view-model is not marked @Published,
      view-model does not use objectWillChange(), view-model has the property K, K is named N,
      view-model alters N
    say: "{view-model} changes '{K}' but publishes nothing, so its view never updates"
    fix: mark the property @Published
    at: K
    example: |
      struct Berth { var number: Int }
      final class Summary: ObservableObject {
          private var berth = Berth(number: 4)
          var title: String { "\(berth.number)" }
          func move() { berth.number += 1 }
      }
      struct Board: View { @ObservedObject var summary: Summary; var body: some View { Text(summary.title) } }
define:
  # A service that only fetches has nothing of the kind.
  T has something to show:
    - T has M, M is a property, M is not private, M is not static
    - T prepares text or T has streams or T holds a closure or T holds a protocol
related: [mvc, mvp, mvvm-c, observer]
