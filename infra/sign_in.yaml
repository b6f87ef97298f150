AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Sign-in for one of Compuerta's sites. It adds /auth/ to the site's HTTP API.

Parameters:
  ApiId: { Type: String, AllowedPattern: "[a-z0-9]+" }
  LayerArn: { Type: String }
  LogGroup: { Type: String }
  DomainPrefix: { Type: String, Default: "" }

Conditions:
  NamesDomain: !Not [!Equals [!Ref DomainPrefix, ""]]

Resources:
  Users:
    Type: AWS::Cognito::UserPool
    Properties:
      AdminCreateUserConfig: { AllowAdminCreateUserOnly: true }  # nobody registers themselves
      UsernameAttributes: [email]
      UsernameConfiguration: { CaseSensitive: false }
      AutoVerifiedAttributes: [email]
      UserAttributeUpdateSettings: { AttributesRequireVerificationBeforeUpdate: [email] }
      AccountRecoverySetting:
        RecoveryMechanisms: [{ Name: verified_email, Priority: 1 }]
      Policies:
        PasswordPolicy: { MinimumLength: 12, TemporaryPasswordValidityDays: 7 }
      UserPoolTier: ESSENTIALS  # its sign-in pages speak Spanish
      IssuerConfiguration: { Type: ORIGINAL }  # the format that COMPUERTA_SIGN_IN_ISSUER spells out

  Reviewers:
    Type: AWS::Cognito::UserPoolGroup
    Properties:
      UserPoolId: !Ref Users
      GroupName: reviewers
      Description: May upload, correct and decide. Other users may only look.

  Domain:
    Type: AWS::Cognito::UserPoolDomain
    Properties:
      UserPoolId: !Ref Users
      # It must be unique in the region, as the stack's whole UUID is. Hex spells no reserved word.
      Domain: !If
        - NamesDomain
        - !Ref DomainPrefix
        - !Sub ["compuerta-${Uuid}", { Uuid: !Select [2, !Split ["/", !Ref AWS::StackId]] }]
      ManagedLoginVersion: 2

  Client:
    Type: AWS::Cognito::UserPoolClient
    Properties:
      UserPoolId: !Ref Users
      SupportedIdentityProviders: [COGNITO]
      AllowedOAuthFlowsUserPoolClient: true
      AllowedOAuthFlows: [code]
      AllowedOAuthScopes: [openid, email]
      CallbackURLs: [!Sub "https://${ApiId}.execute-api.${AWS::Region}.${AWS::URLSuffix}/auth/callback"]
      LogoutURLs: [!Sub "https://${ApiId}.execute-api.${AWS::Region}.${AWS::URLSuffix}/"]
      PreventUserExistenceErrors: ENABLED

  Branding:  # without one, managed login shows no page for the client
    Type: AWS::Cognito::ManagedLoginBranding
    Properties: { UserPoolId: !Ref Users, ClientId: !Ref Client, UseCognitoProvidedValues: true }

  SessionSecret:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: Signs session cookies. A new value signs everyone out within five minutes.
      GenerateSecretString: { PasswordLength: 64, ExcludePunctuation: true }

  SignInFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Trades Cognito's code for a session cookie. It cannot reach the data.
      CodeUri: ../functions/desk
      Handler: sign_in.handler
      Runtime: python3.13
      Architectures: [arm64]
      MemorySize: 1024
      Timeout: 25
      Layers: [!Ref LayerArn]
      LoggingConfig: { LogGroup: !Ref LogGroup }
      Environment:
        Variables:
          COMPUERTA_SESSION_SECRET: !Ref SessionSecret
          COMPUERTA_SIGN_IN_URL: !Sub https://${Domain}.auth.${AWS::Region}.amazoncognito.com
          COMPUERTA_SIGN_IN_CLIENT: !Ref Client
          COMPUERTA_SIGN_IN_ISSUER: !Sub https://cognito-idp.${AWS::Region}.amazonaws.com/${Users}
      Policies:
        - Statement:
            - { Effect: Allow, Action: secretsmanager:GetSecretValue, Resource: !Ref SessionSecret }

  Integration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref ApiId
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt SignInFunction.Arn
      PayloadFormatVersion: "2.0"

  Route:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref ApiId
      RouteKey: ANY /auth/{step}
      Target: !Sub integrations/${Integration}

  Permission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref SignInFunction
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${ApiId}/*

Outputs:
  SessionSecret:
    Description: The site's function reads it, named by COMPUERTA_SESSION_SECRET
    Value: !Ref SessionSecret
  UserPoolId:
    Value: !Ref Users
