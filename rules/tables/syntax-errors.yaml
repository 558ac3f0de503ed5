# The start of a SyntaxError's message, in lower case -> the `slip` that it means, its `reason`, and what to `use`.

invalid character: &character
  slip: The code holds a non-ASCII character that only looks right
  reason: >-
    Code copied from a web page, PDF or chat often has a Unicode minus sign, curly quotes, a full-width comma or bracket, or an
    invisible no-break space.
  use: Retype the line with plain ASCII characters, or replace the character that the caret points at.
invalid non-printable character: *character
positional argument follows keyword argument: &keyword
  slip: A positional argument follows a keyword argument
  reason: Once a call names an argument (`name=value`), every later one must be named too.
  use: Give the later arguments their keywords, or move them in front of the first named one.
non-keyword arg after keyword arg: *keyword
keyword argument repeated:
  slip: A call passes the same keyword twice
  reason: Each keyword may appear only once in a call.
  use: Remove the duplicate argument.
non-default argument follows default argument: &default
  slip: A parameter with no default follows one that has a default
  reason: In a `def`, the required parameters must come first.
  use: Move that parameter in front of those with defaults, or give it a default too.
parameter without a default follows: *default
unexpected eof while parsing: &bracket
  slip: The brackets do not balance
  reason: >-
    A parenthesis or bracket is missing or extra, on this line or an earlier one, or a block has no body because the file or
    notebook cell ends too soon.
  use: Close or remove the unmatched parenthesis, and keep a loop, class or `with` and its body in one cell.
was never closed: *bracket
unmatched: *bracket
closing parenthesis: *bracket
eol while scanning string literal: &quote
  slip: A string is not closed
  reason: Its closing quote is missing or of the other kind, or a Windows path ends in a backslash, which escapes the quote.
  use: Close the string on the same line, and write paths with forward slashes.
unterminated string literal: *quote
unexpected character after line continuation:
  slip: A backslash stands outside a string
  reason: There it continues the line, so nothing may follow it, not even a space. An unquoted Windows path fails the same way.
  use: Remove what follows the backslash, or put the path in quotes.
outside function: &indent
  slip: A statement has slipped out of its block
  reason: Its indentation puts a `return`, `yield`, `break` or `continue` outside the function or loop that it belongs to.
  use: Indent the line to the level of that function's or loop's body.
outside loop: *indent
not properly in loop: *indent
perhaps you forgot a comma:
  slip: Something is missing between two items
  reason: >-
    Usually two arguments or list items, such as the layers of a `Sequential`, follow each other with no comma. Otherwise
    an operator or a closing bracket is missing.
  use: Add the comma, which usually belongs at the end of the line that is shown.
