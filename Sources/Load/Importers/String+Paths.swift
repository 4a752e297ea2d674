import BookModel

extension String {
    var isMarkdownFile: Bool { Path.markdownExtensions.contains(Path.fileExtension(of: self)) }
    var stem: String { Path.droppingExtension(Path.name(of: self)) }

}
