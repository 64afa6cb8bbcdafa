import gzip
import hashlib
import inspect
from importlib.resources import files

from tiktoken_ext import openai_public

from costbook.usage import o200k


def test_the_shipped_vocabulary_is_the_one_that_tiktoken_pins():
    vocabulary = gzip.decompress((files("bpe_openai.data") / "o200k_base.tiktoken.gz").read_bytes())
    assert hashlib.sha256(vocabulary).hexdigest() in inspect.getsource(openai_public.o200k_base)


def test_the_name_of_a_special_token_is_text():
    assert o200k.encode("hello world") == [24912, 2375]
    assert o200k.count("<|endoftext|>") > 1
