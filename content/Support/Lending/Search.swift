struct Search: Equatable {
    var query = ""
    var isLoading = false
    var titles: [String] = []
}

enum SearchAction {
    case typed(String)
    case found([String], query: String)
}

enum SearchEffect: Equatable { case lookUp(String) }

func reduce(
    _ search: inout Search, _ action: SearchAction
) -> SearchEffect? {
    switch action {
    case .typed(let text):
        search = Search(
            query: text, isLoading: !text.isEmpty)
        return text.isEmpty ? nil : .lookUp(text)

    case .found(let titles, let query):
        guard query == search.query else { return nil }
        search.titles = titles
        search.isLoading = false
        return nil
    }
}
