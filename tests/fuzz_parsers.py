"""Any text gives a module or a located error. Needs atheris.

python tests/fuzz_parsers.py .ll -max_total_time=60 CORPUS_FOLDER
"""

import sys

import atheris

with atheris.instrument_imports(include=["reducer"]):
    from reducer import ParseError, parse
    from reducer.formats import warm_up

    warm_up()

SUFFIX = sys.argv.pop(1)


def read(data):
    text = data.decode(errors="surrogateescape")
    try:
        parse(text, SUFFIX)
    except ParseError as error:
        assert str(error).startswith("line ")


atheris.Setup(sys.argv, read)
atheris.Fuzz()
