"""The review desk and the results site."""

from compuerta.web.results.site import aws_application

handler = aws_application()
