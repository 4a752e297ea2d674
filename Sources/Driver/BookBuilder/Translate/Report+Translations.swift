import BookModel

extension Report {
    /// Adds a translation's stale samples, and its tally.
    mutating func compare(_ translation: Arrangement, with original: Arrangement) {
        var tally = TranslationTally(
            language: translation.book.settings.language, chapters: original.order.urls.count,
            translated: 0,
            stale: 0, withoutOriginal: [])
        for (index, chapter) in translation.chapters.enumerated()
        where translation.book.isOwn(chapter.file) {
            if original.finder.chapter(at: translation.book.location.original(of: chapter.file))
                == nil
            {
                tally.withoutOriginal.append(chapter.file)
            }
            guard original.order.urls[index] != nil else { continue }
            let findings = StaleSamples(in: chapter, original: original.chapters[index]).findings
            add(findings, in: chapter.summary)
            tally.translated += 1
            if !findings.isEmpty { tally.stale += 1 }
        }
        translations.append(tally)
    }
}
