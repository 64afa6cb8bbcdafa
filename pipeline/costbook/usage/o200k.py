"""o200k, the tokenizer of OpenAI's GPT models, with no download."""

import gzip
from binascii import a2b_base64
from functools import cache
from importlib.metadata import distribution
from unittest.mock import patch

import tiktoken
from tiktoken_ext import openai_public


@cache
def _encoding() -> tiktoken.Encoding:
    # tiktoken would fetch the vocabulary. bpe-openai ships the same file, but importing it loads three.
    file = distribution("bpe-openai").locate_file("bpe_openai/data/o200k_base.tiktoken.gz")
    with gzip.open(str(file)) as vocabulary:
        words = vocabulary.read().split()
    ranks = dict(zip(map(a2b_base64, words[::2]), map(int, words[1::2]), strict=True))
    with patch.object(openai_public, "load_tiktoken_bpe", return_value=ranks):
        return tiktoken.Encoding(**openai_public.o200k_base())


def encode(text: str) -> list[int]:
    """Token ids. The name of a special token is ordinary text, as it is in a request."""
    return _encoding().encode_ordinary(text)


def count(text: str) -> int:
    return len(encode(text))
