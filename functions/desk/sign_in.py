"""Signs people in at Cognito. The only part of a site that runs outside the VPC."""

from compuerta.web.sign_in import sign_in_application

handler = sign_in_application()
