title: My Pattern Book
language: en
# authors: [Your Name]
# Where the site is published. The sitemap, the feed and the 404 page need it.
# base-url: https://example.org/book/
