title: Without Docusaurus
