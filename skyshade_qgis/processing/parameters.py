"""The core's options as Processing parameters, and their values back."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsExpression,
    QgsExpressionContext,
    QgsFeature,
    QgsProcessingContext,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExpression,
    QgsProcessingParameterFile,
    QgsProcessingParameterNumber,
    QgsProcessingParameters,
    QgsProcessingParameterString,
    QgsProperty,
    QgsSettings,
    QgsVariantUtils,
)

from skyshade_qgis.bridge import host
from skyshade_qgis.core import options
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.options import Kind, Option
from skyshade_qgis.translation import tr

if TYPE_CHECKING:
    from skyshade_qgis.core.angles import Angles

LAST_FOV = "skyshade/last_fov"


def parameter_for(option: Option, layer_name: str = "") -> QgsProcessingParameterDefinition:
    """`layer_name` is the parameter whose fields an angle's expression may use."""
    named, default = (option.name, tr(option.label)), option.default
    match option.kind:
        case Kind.CHOICE:
            parameter = QgsProcessingParameterEnum(
                *named,
                list(option.choices),
                defaultValue=default or host.settings().default_weather,
                usesStaticStrings=True,
            )
        case Kind.NUMBER:
            double = Qgis.ProcessingNumberParameterType.Double
            parameter = QgsProcessingParameterNumber(*named, double, default, default is None)
            parameter.setMetadata({"widget_wrapper": {"decimals": 2}})
        case Kind.ANGLE:
            parameter = QgsProcessingParameterExpression(*named, None, layer_name, optional=True)
        case Kind.FLAG:
            parameter = QgsProcessingParameterBoolean(*named, default)
        case Kind.TEXT:
            parameter = QgsProcessingParameterString(*named, default or None, optional=True)
        case Kind.FILE | Kind.FOLDER:
            kinds = Qgis.ProcessingFileParameterBehavior
            behaviour = kinds.File if option.kind is Kind.FILE else kinds.Folder
            parameter = QgsProcessingParameterFile(*named, behaviour, optional=True)
    parameter.setHelp(tr(option.help))
    if option.advanced:
        folded(parameter)
    # Only the dialog remembers: a script that omits FOV must not get another run's lens.
    if option is options.FOV and (last := QgsSettings().value(LAST_FOV, 0, float)):
        parameter.setGuiDefaultValueOverride(last)
    return parameter


def folded(parameter: QgsProcessingParameterDefinition) -> QgsProcessingParameterDefinition:
    """Under the dialog's Advanced Parameters."""
    parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return parameter


def value_of(
    option: Option,
    parameter: QgsProcessingParameterDefinition,
    given: dict[str, Any],
    context: QgsProcessingContext,
) -> Any:
    """As the core's jobs take it. An angle stays an expression."""
    raw = given.get(option.name)
    if option.kind is Kind.ANGLE and isinstance(raw, QgsProperty):
        return raw.asExpression()
    if option.kind is Kind.FLAG:
        return QgsProcessingParameters.parameterAsBoolean(parameter, given, context)
    if QgsVariantUtils.isNull(raw) or raw == "":
        return option.default
    text = QgsProcessingParameters.parameterAsString(parameter, given, context)
    if option.kind is Kind.NUMBER:
        value = QgsProcessingParameters.parameterAsDouble(parameter, given, context)
        if not math.isfinite(value):
            raise SkyShadeError(f"{option.name} is {text}. Give a number.")
        if option is options.FOV:
            QgsSettings().setValue(LAST_FOV, value)
        return value
    return Path(text) if option.kind in (Kind.FILE, Kind.FOLDER) else text


class AngleExpressions:
    """The user's angles for each feature."""

    def __init__(
        self, job: Sequence[Option], values: dict[str, Any], context: QgsExpressionContext
    ) -> None:
        from skyshade_qgis.core.angles import Angles
        from skyshade_qgis.core.io.text import number

        self._context, self._parse = context, Angles.parse
        written = {o.key: str(values[o.key] or "").strip() for o in job if o.kind is Kind.ANGLE}
        self._fixed = {key: text for key, text in written.items() if not math.isnan(number(text))}
        self._same = Angles.parse(**self._fixed).checked()
        self._expressions = {
            key: self._prepared(key, text)
            for key, text in written.items()
            if text and key not in self._fixed
        }

    def of(self, feature: QgsFeature) -> "Angles":
        if not self._expressions:
            return self._same
        self._context.setFeature(feature)
        found = {}
        for key, expression in self._expressions.items():
            value = expression.evaluate(self._context)
            if expression.hasEvalError():
                found[key] = f"not a number ({expression.evalErrorString()})"
            elif not QgsVariantUtils.isNull(value):
                found[key] = value
        return self._parse(**self._fixed, **found)

    def _prepared(self, key: str, text: str) -> QgsExpression:
        expression = QgsExpression(text)
        if expression.hasParserError() or not expression.prepare(self._context):
            cause = (expression.parserErrorString() or expression.evalErrorString()).strip()
            raise SkyShadeError(
                f"{key.upper()} is {text}, which is neither a number nor an expression that works "
                f"here: {cause}"
            )
        return expression
