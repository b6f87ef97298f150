AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Compuerta's review desk and results site, behind a Cognito sign-in.

Metadata:
  cfn-lint:
    config:
      ignore_checks: [W1033]  # it tries the empty default of a parameter that a condition guards

Parameters:
  LayerArn: { Type: String }
  BucketName: { Type: String }
  StateMachineArn: { Type: String }
  DatabaseUrl: { Type: String }
  DatabaseSecret: { Type: String, Description: The ARN of the database credentials for signed-in users }
  PublicSecret: { Type: String, Description: The ARN of those for anyone else }
  SignInDomain: { Type: String, Default: "" }
  SubnetIds: { Type: String, Default: "", Description: Separated by commas; empty outside a VPC }
  SecurityGroupIds: { Type: String, Default: "", Description: Likewise }
  LogGroup: { Type: String, Description: Its name }
  PublishResults:
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
    Description: Whether anyone may read the loaded results, which name people, without signing in.

Conditions:
  JoinsVpc: !Not [!Equals [!Ref SubnetIds, ""]]

Resources:
  # It has no authorizer: the function checks the session on every request, and sends a browser
  # without one to sign in, where an authorizer could only answer 401.
  Api:
    Type: AWS::ApiGatewayV2::Api
    Properties: { Name: !Ref AWS::StackName, ProtocolType: HTTP }

  Stage:
    Type: AWS::ApiGatewayV2::Stage
    Properties:
      ApiId: !Ref Api
      StageName: $default
      AutoDeploy: true
      # This bounds the bill. The database roles' limits bound the connections.
      DefaultRouteSettings: { ThrottlingRateLimit: 20, ThrottlingBurstLimit: 40 }
      AccessLogSettings:
        DestinationArn: !Sub arn:${AWS::Partition}:logs:${AWS::Region}:${AWS::AccountId}:log-group:${LogGroup}
        # No query string: it may hold a sign-in code, or a name that was searched for.
        Format: >-
          {"request": "$context.requestId", "method": "$context.httpMethod", "path": "$context.path",
          "status": "$context.status", "ms": "$context.responseLatency"}

  SignIn:
    Type: AWS::Serverless::Application
    Properties:
      Location: sign_in.yaml
      Parameters: { ApiId: !Ref Api, LayerArn: !Ref LayerArn, LogGroup: !Ref LogGroup, DomainPrefix: !Ref SignInDomain }

  DeskFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: The review desk and the results site
      CodeUri: ../functions/desk
      Handler: app.handler
      Runtime: python3.13
      Architectures: [arm64]
      MemorySize: 2048
      # The API gives up after 30 s. A long undo then still finishes, and the next look shows it.
      Timeout: 300
      Layers: [!Ref LayerArn]
      LoggingConfig: { LogGroup: !Ref LogGroup }
      VpcConfig: !If
        - JoinsVpc
        - SubnetIds: !Split [",", !Ref SubnetIds]
          SecurityGroupIds: !Split [",", !Ref SecurityGroupIds]
        - !Ref AWS::NoValue
      Environment:
        Variables:
          COMPUERTA_BUCKET: !Ref BucketName
          COMPUERTA_STATE_MACHINE: !Ref StateMachineArn
          COMPUERTA_DATABASE_URL: !Ref DatabaseUrl
          COMPUERTA_DATABASE_SECRET: !Ref DatabaseSecret
          COMPUERTA_PUBLIC_DATABASE_SECRET: !Ref PublicSecret
          COMPUERTA_SESSION_SECRET: !GetAtt SignIn.Outputs.SessionSecret
          COMPUERTA_PUBLISH_RESULTS: !Ref PublishResults
          POWERTOOLS_SERVICE_NAME: results
      Policies:
        - Statement:
            - Effect: Allow
              Action: secretsmanager:GetSecretValue
              Resource: [!Ref DatabaseSecret, !Ref PublicSecret, !GetAtt SignIn.Outputs.SessionSecret]
            - { Effect: Allow, Action: states:StartExecution, Resource: !Ref StateMachineArn }
            - { Effect: Allow, Action: states:SendTaskSuccess, Resource: "*" }  # it has no resource type
            - Effect: Allow
              Action: s3:ListBucket
              Resource: !Sub arn:${AWS::Partition}:s3:::${BucketName}
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::${BucketName}/config/*
                - !Sub arn:${AWS::Partition}:s3:::${BucketName}/documents/*
                - !Sub arn:${AWS::Partition}:s3:::${BucketName}/downloads/*
                - !Sub arn:${AWS::Partition}:s3:::${BucketName}/loaded/*
                - !Sub arn:${AWS::Partition}:s3:::${BucketName}/parsed/*
            - Effect: Allow
              Action: s3:PutObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::${BucketName}/config/scopes.toml
                - !Sub arn:${AWS::Partition}:s3:::${BucketName}/downloads/*
                - !Sub arn:${AWS::Partition}:s3:::${BucketName}/incoming/*

  Integration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt DeskFunction.Arn
      PayloadFormatVersion: "2.0"

  Route:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: $default
      Target: !Sub integrations/${Integration}

  Permission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref DeskFunction
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

Outputs:
  Url:
    Value: !GetAtt Api.ApiEndpoint
  UserPoolId:
    Description: Create users here, and add those who decide to the group `reviewers`
    Value: !GetAtt SignIn.Outputs.UserPoolId
