"""Loads an encoder from `transformers`, imported lazily as it is slow. No remote code is run."""

from typing import Any

from tokenizers import Tokenizer
from torch import Tensor

from ...errors import InputError, reading
from .bert_embeddings import BertEmbeddings

DEFAULT_NAME = "google-bert/bert-base-uncased"


def fetch_files(name: str) -> dict[str, str]:
    """Return the config and the tokenizer of a Hub model or a folder, both as JSON text."""
    from transformers import AutoConfig, AutoTokenizer

    with reading(f"text encoder {name}", AttributeError):
        config = AutoConfig.from_pretrained(name, trust_remote_code=False)
        if hasattr(config, "text_config"):
            config = config.text_config  # such as CLIP's
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        return dict(config=config.to_json_string(), tokenizer=tokenizer.backend_tokenizer.to_str())


def build_network(settings: dict[str, Any], num_layers: int | None) -> Any:
    """Make the encoder with random weights."""
    if num_layers == 0 and settings["model_type"] == "bert":
        return BertEmbeddings({k: v for k, v in settings.items() if not k.startswith("_")})
    return _build_with_transformers(settings, num_layers)


def _build_with_transformers(settings: dict[str, Any], num_layers: int | None) -> Any:
    from transformers import AutoConfig, AutoModel, AutoModelForTextEncoding

    # Some settings name code on the Hub, such as an attention kernel.
    plain = {
        key: value
        for key, value in settings.items()
        if not any(
            word in key for word in ("implementation", "auto_map", "quantization", "kernel_")
        )
    }
    config = AutoConfig.for_model(**plain)
    if num_layers is not None:
        if not 0 <= num_layers <= config.num_hidden_layers:
            raise InputError(f"num_layers must be from 0 to {config.num_hidden_layers}")
        config.num_hidden_layers = num_layers
    has_decoder = getattr(config, "is_encoder_decoder", False)
    # Of a model with a decoder, such as T5, this takes the encoder alone.
    builder = AutoModelForTextEncoding if has_decoder else AutoModel
    with reading(f"a {config.model_type} model cannot be the text encoder"):
        if has_decoder and "t5" not in config.model_type:
            raise InputError("it has a decoder")
        network = builder.from_config(config, trust_remote_code=False).float()
    if hasattr(network, "pooler"):
        network.pooler = None
    return network


def has_summary_token(config: Any) -> bool:
    """Whether the first token attends to the whole sentence, as in BERT but no causal model."""
    if config.model_type == "bert":
        return True
    from transformers.models.auto.modeling_auto import MODEL_FOR_MASKED_LM_MAPPING_NAMES

    return config.model_type in MODEL_FOR_MASKED_LM_MAPPING_NAMES


def build_tokenizer(text: str, config: Any, max_tokens: int) -> Tokenizer:
    tokenizer = Tokenizer.from_str(text)
    # RoBERTa's positions start at 2.
    tokenizer.enable_truncation(
        min(max_tokens, getattr(config, "max_position_embeddings", 514) - 2)
    )
    tokenizer.enable_padding(pad_id=getattr(config, "pad_token_id", None) or 0)
    return tokenizer


def fetch_weights(name: str, network: Any) -> dict[str, Tensor]:
    """Return the pre-trained tensors that this network has."""
    from transformers.utils import logging

    if isinstance(network, BertEmbeddings):
        network = _build_with_transformers(vars(network.config), 0)
    # It would list the layers and heads that we leave out on purpose.
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()
    try:
        with reading(f"text encoder {name}", RuntimeError):
            model, report = type(network).from_pretrained(
                name, config=network.config, output_loading_info=True
            )
    finally:
        logging.set_verbosity(verbosity)
    wanted, weights = network.state_dict(), model.state_dict()
    if missing := sorted(set(report["missing_keys"]) & set(wanted)):
        raise InputError(f"text encoder {name}: it has no weights for {missing[0]}")
    return {key: weights[key] for key in wanted}
