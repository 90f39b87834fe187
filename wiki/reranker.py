"""A small cross-encoder that reads a question with a passage and says how well the passage answers it."""

import os
from collections.abc import Callable
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper
from safetensors import safe_open
from tokenizers import Tokenizer, Truncation

MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
REVISION = "233902d25c440f23af6f7d6e94d2946bac0bee0a"
_LAYERS, _HEADS, _EPSILON = 6, 12, 1e-12
_MAX_TOKENS = 256


class Reranker:
    def __init__(self) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # it is on by default, and is read on import
        from onnxruntime import InferenceSession, OrtValue, SessionOptions

        self._tokenizer = Tokenizer.from_file(_fetch("tokenizer.json")).compile()
        options = SessionOptions()
        options.intra_op_num_threads = 1  # each question has its own thread
        with safe_open(_fetch("model.safetensors"), "numpy") as weights:
            network = _Network(
                lambda name: weights.get_tensor(name if name.startswith("classifier") else f"bert.{name}")
            )
            graph = network.serialised()
        # Inside the graph, the weights would be copied five times on their way.
        arrays = [OrtValue.ortvalue_from_numpy(array) for array in network.constants.values()]
        options.add_external_initializers(list(network.constants), arrays)
        self._session = InferenceSession(graph, options, providers=["CPUExecutionProvider"])

    def score(self, question: str, passage: str) -> float:
        """Log-odds, from about -11 to 11."""
        pair = self._tokenizer.encode((question, passage), truncation=Truncation(_MAX_TOKENS))
        inputs = {"tokens": pair.ids, "segments": pair.type_ids}
        (logits,) = self._session.run(None, {name: np.array([ids], np.int32) for name, ids in inputs.items()})
        return float(logits.item())


def _fetch(file: str) -> str:
    return hf_hub_download(MODEL, file, revision=REVISION, token=False)


def _placeholder(constant: tuple[str, Any]) -> TensorProto:
    name, array = constant
    kind = helper.np_dtype_to_tensor_dtype(array.dtype)
    tensor = TensorProto(name=name, dims=array.shape, data_type=kind, data_location=TensorProto.EXTERNAL)
    tensor.external_data.add(key="location", value=name)
    return tensor


class _Network:
    """BERT as a graph of ONNX Runtime's fused operators, with integer weights, made from the published ones."""

    def __init__(self, weights: Callable[[str], Any]) -> None:
        self._weights = weights
        self._nodes: list[Any] = []
        self.constants: dict[str, Any] = {}

    def serialised(self) -> bytes:
        tables = [self._weights(f"embeddings.{kind}_embeddings.weight") for kind in ("word", "position", "token_type")]
        norm = self._layer("embeddings.LayerNorm")
        state = self._add("EmbedLayerNormalization", "tokens", "segments", *tables, *norm, epsilon=_EPSILON)
        for number in range(_LAYERS):
            state = self._block(state, f"encoder.layer.{number}")
        first = self._add("Gather", state, np.array(0), domain="", axis=1)
        pooled = self._add("Tanh", self._dense(first, "pooler.dense"), domain="")
        logits = self._add("Gemm", pooled, *self._layer("classifier"), domain="", transB=1)
        inputs = [
            helper.make_tensor_value_info(name, TensorProto.INT32, [1, "length"]) for name in ("tokens", "segments")
        ]
        outputs = [helper.make_tensor_value_info(logits, TensorProto.FLOAT, None)]
        graph = helper.make_graph(
            self._nodes, "reranker", inputs, outputs, [*map(_placeholder, self.constants.items())]
        )
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return bytes(helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString())

    def _block(self, state: str, name: str) -> str:
        heads = [self._dense(state, f"{name}.attention.self.{part}") for part in ("query", "key", "value")]
        state = self._merge(
            state, self._add("MultiHeadAttention", *heads, num_heads=_HEADS), f"{name}.attention.output"
        )
        return self._merge(
            state, self._add("FastGelu", self._dense(state, f"{name}.intermediate.dense")), f"{name}.output"
        )

    def _merge(self, state: str, update: str, name: str) -> str:
        update = self._dense(update, f"{name}.dense")
        return self._add("SkipLayerNormalization", update, state, *self._layer(f"{name}.LayerNorm"), epsilon=_EPSILON)

    def _dense(self, state: str, name: str) -> str:
        weight, bias = self._layer(name)
        scale = np.abs(weight).max(axis=1) / 63  # with 7 bits, sums cannot overflow on processors without VNNI
        return self._add("DynamicQuantizeMatMul", state, np.round(weight.T / scale).astype(np.int8), scale, "", bias)

    def _layer(self, name: str) -> tuple[Any, Any]:
        return self._weights(f"{name}.weight"), self._weights(f"{name}.bias")

    def _add(self, operator: str, *inputs: Any, domain: str = "com.microsoft", **attributes: Any) -> str:
        """An input is an array, or the name of an earlier result. Returns the name of this one."""
        result = f"result{len(self._nodes)}"
        names = [each if isinstance(each, str) else f"{result}.{place}" for place, each in enumerate(inputs)]
        for each, name in zip(inputs, names, strict=True):
            if not isinstance(each, str):
                self.constants[name] = np.asarray(each, order="C")
        outputs = [result, "mask"] if operator == "EmbedLayerNormalization" else [result]  # it must have both
        self._nodes.append(helper.make_node(operator, names, outputs, domain=domain, **attributes))
        return result
