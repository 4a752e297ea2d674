import BookModel
import SwiftFrontEnd
import TreeSitterFrontEnd

extension FrontEnds {
    /// Every language that this patternbook reads.
    package static let installed = FrontEnds(
        [SwiftFrontEnd()] + LanguageLibrary.installed.frontEnds, guess: SwiftGuess())
}
