"""What is shown of a game: the view model, the still picture, HTML and Markdown."""
