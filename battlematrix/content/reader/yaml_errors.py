"""What a YAML parser's complaint means, for someone who typed the file by hand."""

import re

import yaml

from battlematrix.content import limits
from battlematrix.content.text_files import Unreadable

TOO_DEEP = f"This is deeper than the limit of {limits.NESTING} levels of nesting."

_QUOTE_IT = "Put quotes round text that"
_STOPPED = "Reading stopped here, so there may be other problems."
_LINE_UP = "Check that it lines up with the lines round it"

# The parser's words (they differ between the C and the Python parser), ours, and whether the fault
# is where the construct began rather than where the parser gave up.
_CAUSES = (
    (r"quoted scalar.*(end of stream|document)", "A quote is opened here and never closed.", True),
    (r"escape|hexdecimal", "A backslash between double quotes is an escape. Use single quotes.", False),
    (r"flow sequence", "The '[' here lacks its ']', or a comma between two of its items.", True),
    (r"flow mapping", "The '{' here lacks its '}', or a comma between two of its keys.", True),
    (r"simple key", "A key needs a colon and a space after it.", True),
    (
        r"mapping values are not allowed",
        f"A colon is out of place. {_QUOTE_IT} contains ': ', or check the indentation here and the "
        "colon on the line above.",
        False,
    ),
    (r"start any token|alias|anchor|a tag|block scalar", f"{_QUOTE_IT} starts with a symbol.", False),
    (r"block (mapping|collection|sequence)", f"{_LINE_UP}, and that nothing follows a closing quote.", False),
    (r"document start", f"{_LINE_UP}.", False),
)


def explain(error: yaml.MarkedYAMLError, text: str) -> Unreadable:
    lines = text.rstrip("\n").split("\n")
    stopped = min(error.problem_mark.line + 1, len(lines)) if error.problem_mark else 1
    began = min(error.context_mark.line + 1, len(lines)) if error.context_mark else stopped
    if re.match(r"[ -]*\t", lines[stopped - 1]) or "'\\t'" in str(error.problem):
        return Unreadable(
            f"This line is indented with a tab. YAML allows only spaces there. {_STOPPED}", stopped
        )
    complaint = " ".join(filter(None, (error.context, error.problem)))
    if "nesting" in complaint:  # The parser looks ahead, and can reach its own limit before we see ours.
        return Unreadable(TOO_DEEP, stopped)
    for pattern, cause, at_beginning in _CAUSES:
        if re.search(pattern, complaint):
            return Unreadable(
                f"This is not valid YAML. {cause} {_STOPPED}", began if at_beginning else stopped
            )
    return Unreadable(f"This is not valid YAML: {complaint}. {_STOPPED}", stopped)
