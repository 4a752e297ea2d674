import BookModel

extension [Inline] {
    /// The plain text, without the alternative text of badges and icons.
    var wordsOutsideImages: String {
        reduce(into: "") { text, inline in
            switch inline.kind {
            case .image: break
            case .link(let link): text += link.content.wordsOutsideImages
            default: [inline].appendPlainText(to: &text)
            }
        }
    }
}
