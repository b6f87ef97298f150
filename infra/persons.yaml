AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Compuerta persons. Missing-person reports from many feeds, consolidated and published as PFIF.

Metadata:
  cfn-lint:
    config:
      ignore_checks: [W1033]  # it tries the empty default of a parameter that a condition guards

Parameters:
  StewardEmail:
    Type: String
    Default: ""
    Description: Gets a message when an alarm rings. May be left empty.
  PfifDomain:
    Type: String
    Default: compuerta.invalid
    AllowedPattern: "[a-z0-9.-]+"
    Description: Your domain. It begins each id in the PFIF 1.4 export, so choose it once.
  TimeZone:
    Type: String
    Default: America/Caracas
    AllowedPattern: "[A-Za-z0-9_+/-]+"
    Description: The disaster's, by its IANA name. Pages show times in it, and lists are read in it.
  Country:
    Type: String
    Default: VE
    AllowedPattern: "[A-Z]{2}"
    Description: The country of phone numbers that are written without a country's code.
  SentryDsn:
    Type: String
    Default: ""
    # No NoEcho: `sam deploy --guided` would not let it be empty. A DSN can only send events.
    Description: Where failures are reported. May be left empty.
  FetchSeconds:
    Type: Number
    Default: 420
    MinValue: 0
    MaxValue: 3600
    Description: After this long a cycle asks no source for another batch. The next one resumes.
  ConsolidatorMemory:
    Type: Number
    Default: 3008
    MinValue: 1024
    MaxValue: 10240
    Description: In MB. docs/persons.md says how much a number of reports needs.
  DatabaseClass:
    Type: String
    Default: db.t4g.micro
    AllowedPattern: 'db\.[a-z0-9.-]+'
    Description: The RDS instance's size. An account on the Free Plan may use only the micro sizes.
  BackupDays:
    Type: Number
    Default: 14
    MinValue: 1
    MaxValue: 35
    Description: How far back the database can be restored. On the Free Plan, which refuses 14, say 1.
  SignInDomain:
    Type: String
    Default: ""
    AllowedPattern: "[a-z0-9-]{0,63}"
    Description: The first label of the sign-in page's address. Leave empty for a unique one. It cannot be changed later.
  Rotation:
    Type: String
    Default: "1"
    Description: Change it after putting a new password in a database secret. See docs/runbook.md.
  ExistingDatabaseUrl:
    Type: String
    Default: ""
    Description: >-
      A PostgreSQL 15+ to use, without credentials, as postgresql://HOST/NAME?sslmode=verify-full&sslrootcert=/opt/rds-ca.pem.
      Leave empty to create a network and an RDS instance.
  ExistingDatabaseOwnerSecret:
    Type: String
    Default: ""
    Description: With an existing database, the ARN of the secret that holds its owner's username and password.
  ExistingSubnetIds:
    Type: String
    Default: ""
    Description: With an existing database in a VPC, the functions' subnets, separated by commas.
  ExistingSecurityGroupIds:
    Type: String
    Default: ""
    Description: With an existing database in a VPC, the functions' security groups, likewise.

Rules:
  ExistingDatabaseHasAnOwner:
    RuleCondition: !Not [!Equals [!Ref ExistingDatabaseUrl, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref ExistingDatabaseOwnerSecret, ""]]
        AssertDescription: ExistingDatabaseUrl needs ExistingDatabaseOwnerSecret.
  ExistingSubnetsHaveSecurityGroups:
    RuleCondition: !Not [!Equals [!Ref ExistingSubnetIds, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref ExistingSecurityGroupIds, ""]]
        AssertDescription: ExistingSubnetIds needs ExistingSecurityGroupIds.

Conditions:
  HasEmail: !Not [!Equals [!Ref StewardEmail, ""]]
  CreatesDatabase: !Equals [!Ref ExistingDatabaseUrl, ""]
  JoinsVpc: !Not [!Equals [!Ref ExistingSubnetIds, ""]]
  # False only on a laptop, where the private cluster needs no password.
  SignsIn: !Or
    - !Equals [!Ref ExistingDatabaseUrl, ""]
    - !Not [!Equals [!Ref ExistingDatabaseOwnerSecret, ""]]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [arm64]
    Handler: app.handler
    MemorySize: 1024
    Timeout: 600
    Layers: [!Ref CoreLayer]
    LoggingConfig: { LogGroup: !Ref Logs }
    VpcConfig: !If
      - CreatesDatabase
      - SubnetIds: !Split [",", !GetAtt Database.Outputs.SubnetIds]
        SecurityGroupIds: [!GetAtt Database.Outputs.SecurityGroupId]
      - !If
        - JoinsVpc
        - SubnetIds: !Split [",", !Ref ExistingSubnetIds]
          SecurityGroupIds: !Split [",", !Ref ExistingSecurityGroupIds]
        - !Ref AWS::NoValue
    Environment:
      Variables:
        COMPUERTA_BUCKET: !Ref Bucket
        COMPUERTA_DATABASE_URL: !If [CreatesDatabase, !GetAtt Database.Outputs.Url, !Ref ExistingDatabaseUrl]
        COMPUERTA_DATABASE_SECRET: !If [SignsIn, !Ref DatabaseSecret, ""]
        # Never read. It keeps new code from meeting the old schema, and DependsOn takes no condition.
        COMPUERTA_DEPLOYED_AFTER: !If [SignsIn, !Ref Migrations, ""]
        COMPUERTA_PFIF_DOMAIN: !Ref PfifDomain
        COMPUERTA_TIME_ZONE: !Ref TimeZone
        COMPUERTA_COUNTRY: !Ref Country
        POWERTOOLS_SERVICE_NAME: persons

Resources:
  # Storage

  Bucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      VersioningConfiguration: { Status: Enabled }
      NotificationConfiguration:
        EventBridgeConfiguration: { EventBridgeEnabled: true }
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          # Short, so that an erased person leaves no old version behind.
          - Status: Enabled
            NoncurrentVersionExpiration: { NoncurrentDays: 1 }
            ExpiredObjectDeleteMarker: true
            AbortIncompleteMultipartUpload: { DaysAfterInitiation: 1 }
          - { Status: Enabled, Prefix: batches/, ExpirationInDays: 1 }
          - { Status: Enabled, Prefix: commands/, ExpirationInDays: 1 }
          - { Status: Enabled, Prefix: pfif/exports/, ExpirationInDays: 30 }
          - { Status: Enabled, Prefix: runs/, ExpirationInDays: 90 }

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt Bucket.Arn, !Sub "${Bucket.Arn}/*"]
            Condition: { Bool: { aws:SecureTransport: false } }

  Database:
    Type: AWS::Serverless::Application
    Condition: CreatesDatabase
    Properties:
      Location: database.yaml
      Parameters:
        AlarmTopic: !Ref NoticesTopic
        InstanceClass: !Ref DatabaseClass
        BackupDays: !Ref BackupDays
        CallsStepFunctions: "false"

  DatabaseSecret:
    Type: AWS::SecretsManager::Secret
    Condition: SignsIn
    Properties:
      Description: The role that the persons functions sign in as
      GenerateSecretString:
        SecretStringTemplate: '{"username": "compuerta_persons"}'
        GenerateStringKey: password
        ExcludePunctuation: true

  ReadDatabaseSecret:
    Type: AWS::IAM::ManagedPolicy
    Condition: SignsIn
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - { Effect: Allow, Action: secretsmanager:GetSecretValue, Resource: !Ref DatabaseSecret }

  Migrations:
    Type: Custom::Migrations
    Condition: SignsIn
    Properties:
      ServiceToken: !GetAtt MigrateFunction.Arn
      ServiceTimeout: 900
      Pipeline: persons
      Layer: !Ref CoreLayer  # a new layer may bring migrations, so it makes this run again
      DatabaseUrl: !If [CreatesDatabase, !GetAtt Database.Outputs.Url, !Ref ExistingDatabaseUrl]
      OwnerSecret: !If [CreatesDatabase, !GetAtt Database.Outputs.OwnerSecret, !Ref ExistingDatabaseOwnerSecret]
      # The smallest instance has about 80 connections. No role can take another's share.
      Roles:
        - { Secret: !Ref DatabaseSecret, Grants: persons, Connections: 24, StatementSeconds: 900 }
        - { Secret: !Ref PublicSecret, Grants: persons, Connections: 32, StatementSeconds: 10 }
      Rotation: !Ref Rotation

  # The cycle

  PersonsStateMachine:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub ${AWS::StackName}-persons
      DefinitionUri: persons.asl.yaml
      DefinitionSubstitutions:
        BeginFunction: !GetAtt BeginFunction.Arn
        FetchFunction: !GetAtt FetchFunction.Arn
        StoreFunction: !GetAtt StoreFunction.Arn
        ConsolidateFunction: !GetAtt ConsolidateFunction.Arn
        ReleaseFunction: !GetAtt ReleaseFunction.Arn
        AlertFunction: !GetAtt AlertFunction.Arn
      Policies:
        - Statement:
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource:
                - !GetAtt BeginFunction.Arn
                - !GetAtt FetchFunction.Arn
                - !GetAtt StoreFunction.Arn
                - !GetAtt ConsolidateFunction.Arn
                - !GetAtt ReleaseFunction.Arn
                - !GetAtt AlertFunction.Arn
      Events:
        Regularly: { Type: Schedule, Properties: { Schedule: rate(10 minutes) } }
        AfterARemoval:  # a page cannot write very large exports in its time, or reach Step Functions
          Type: EventBridgeRule
          Properties:
            Pattern:
              source: [aws.s3]
              detail-type: [Object Created]
              detail:
                bucket: { name: [!Ref Bucket] }
                object: { key: [state/republish] }

  CoreLayer:
    Type: AWS::Serverless::LayerVersion
    Properties:
      ContentUri: ../layers/core
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [arm64]
      RetentionPolicy: Delete
    Metadata:
      BuildMethod: makefile
      BuildArchitecture: arm64

  # Functions. s3:ListBucket is what lets S3 answer "no such key" instead of "access denied".

  BeginFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Begins a cycle, unless one is running
      CodeUri: ../functions/persons_begin
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject]
              Resource: [!Sub "${Bucket.Arn}/config/*"]

  FetchFunction:
    Type: AWS::Serverless::Function
    IgnoreGlobals: [VpcConfig]
    Properties:
      Description: Reads pages from a source. Outside the network, to reach the internet
      CodeUri: ../functions/persons_fetch
      Policies:
        - Statement:
            - Effect: Allow
              Action: [s3:PutObject]
              Resource: [!Sub "${Bucket.Arn}/batches/*"]

  StoreFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Stores fetched pages
      CodeUri: ../functions/persons_store
      Environment:
        Variables:
          COMPUERTA_FETCH_SECONDS: !Ref FetchSeconds
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject, s3:DeleteObject]
              Resource: [!Sub "${Bucket.Arn}/batches/*"]

  ConsolidateFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Reconciles, and publishes the exports
      CodeUri: ../functions/persons_consolidate
      MemorySize: !Ref ConsolidatorMemory
      Timeout: 900
      EphemeralStorage: { Size: 10240 }
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject]
              Resource: [!Sub "${Bucket.Arn}/state/*"]
            - Effect: Allow
              Action: [s3:PutObject]
              Resource: [!Sub "${Bucket.Arn}/pfif/*", !Sub "${Bucket.Arn}/runs/*", !Sub "${Bucket.Arn}/state/*"]
            - Effect: Allow
              Action: [s3:DeleteObject]
              Resource: [!Sub "${Bucket.Arn}/pfif/exports/*"]

  ReleaseFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Ends a cycle that failed
      CodeUri: ../functions/persons_release
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]

  AlertFunction:
    Type: AWS::Serverless::Function
    IgnoreGlobals: [VpcConfig]
    Properties:
      Description: Tells Sentry what failed. Outside the network, to reach it
      CodeUri: ../functions/persons_alert
      MemorySize: 256
      Timeout: 60
      Environment:
        Variables:
          SENTRY_DSN: !Ref SentryDsn

  # Its operators can read contact fields.
  OperateFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Runs the commands of `compuerta --stack`
      CodeUri: ../functions/operate
      MemorySize: !Ref ConsolidatorMemory
      Timeout: 900
      EphemeralStorage: { Size: 10240 }
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject, s3:PutObject]
              Resource: [!Sub "${Bucket.Arn}/commands/*", !Sub "${Bucket.Arn}/state/*"]
            - Effect: Allow
              Action: [s3:PutObject]
              Resource: [!Sub "${Bucket.Arn}/config/*", !Sub "${Bucket.Arn}/pfif/*"]
            - Effect: Allow
              Action: [s3:DeleteObject]
              Resource: [!Sub "${Bucket.Arn}/pfif/exports/*"]

  # Through this address, AWS tells the function who is calling.
  OperateUrl:
    Type: AWS::Lambda::Url
    Condition: SignsIn
    Properties: { TargetFunctionArn: !GetAtt OperateFunction.Arn, AuthType: AWS_IAM }

  OperatorPolicy:
    Type: AWS::IAM::ManagedPolicy
    Condition: SignsIn
    Properties:
      Description: Lets a person run `compuerta --stack`, under their own name only
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - { Effect: Allow, Action: cloudformation:DescribeStacks, Resource: !Ref AWS::StackId }
          - { Effect: Allow, Action: lambda:InvokeFunctionUrl, Resource: !GetAtt OperateFunction.Arn }
          - Effect: Allow
            Action: lambda:InvokeFunction
            Resource: !GetAtt OperateFunction.Arn
            Condition: { Bool: { lambda:InvokedViaFunctionUrl: true } }
          - { Effect: Allow, Action: [s3:GetObject, s3:PutObject], Resource: !Sub "${Bucket.Arn}/commands/*" }

  MigrateFunction:
    Type: AWS::Serverless::Function
    Condition: SignsIn
    IgnoreGlobals: [Environment, VpcConfig]
    Properties:
      Description: Answers CloudFormation. Outside the network, to ask it whether this is a rollback
      CodeUri: ../functions/migrate
      Timeout: 870
      Environment:
        Variables:
          COMPUERTA_SCHEMA_FUNCTION: !Ref SchemaFunction
      Policies:
        - Statement:
            - { Effect: Allow, Action: cloudformation:DescribeStacks, Resource: !Ref AWS::StackId }
            - { Effect: Allow, Action: lambda:InvokeFunction, Resource: !GetAtt SchemaFunction.Arn }

  SchemaFunction:
    Type: AWS::Serverless::Function
    Condition: SignsIn
    IgnoreGlobals: [Environment]
    Properties:
      Description: Applies the migrations, and makes the database roles
      CodeUri: ../functions/migrate
      Handler: schema.handler
      Policies:
        - Statement:
            - Effect: Allow
              Action: secretsmanager:GetSecretValue
              Resource:
                - !Ref DatabaseSecret
                - !Ref PublicSecret
                - !If [CreatesDatabase, !GetAtt Database.Outputs.OwnerSecret, !Ref ExistingDatabaseOwnerSecret]

  # The pages. On a laptop, `compuerta persons serve` takes their place.

  # Not AWS::Serverless::HttpApi, whose definition names its functions: the review page needs the
  # sign-in, which needs this API, and that would be a cycle.
  Site:
    Type: AWS::ApiGatewayV2::Api
    Condition: SignsIn
    Properties: { Name: !Ref AWS::StackName, ProtocolType: HTTP }

  SiteStage:
    Type: AWS::ApiGatewayV2::Stage
    Condition: SignsIn
    Properties:
      ApiId: !Ref Site
      StageName: $default
      AutoDeploy: true
      DefaultRouteSettings: { ThrottlingRateLimit: 50, ThrottlingBurstLimit: 50 }

  SignIn:
    Type: AWS::Serverless::Application
    Condition: SignsIn
    Properties:
      Location: sign_in.yaml
      Parameters: { ApiId: !Ref Site, LayerArn: !Ref CoreLayer, LogGroup: !Ref Logs, DomainPrefix: !Ref SignInDomain }

  PublicSecret:
    Type: AWS::SecretsManager::Secret
    Condition: SignsIn
    Properties:
      Description: The role that the public page signs in as
      GenerateSecretString:
        SecretStringTemplate: '{"username": "compuerta_persons_public"}'
        GenerateStringKey: password
        ExcludePunctuation: true

  PublicPageFunction:
    Type: AWS::Serverless::Function
    Condition: SignsIn
    Properties:
      Description: The search page, and links to the exports
      CodeUri: ../functions/persons_pages
      Handler: public.handler
      Timeout: 25
      Environment:
        Variables:
          COMPUERTA_DATABASE_SECRET: !Ref PublicSecret
      Policies:
        - Statement:
            - { Effect: Allow, Action: secretsmanager:GetSecretValue, Resource: !Ref PublicSecret }
            - { Effect: Allow, Action: s3:GetObject, Resource: !Sub "${Bucket.Arn}/pfif/*" }

  PublicPageIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Condition: SignsIn
    Properties:
      ApiId: !Ref Site
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt PublicPageFunction.Arn
      PayloadFormatVersion: "2.0"

  PublicPageRoute:
    Type: AWS::ApiGatewayV2::Route
    Condition: SignsIn
    Properties:
      ApiId: !Ref Site
      RouteKey: $default
      Target: !Sub integrations/${PublicPageIntegration}

  PublicPagePermission:
    Type: AWS::Lambda::Permission
    Condition: SignsIn
    Properties:
      FunctionName: !Ref PublicPageFunction
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Site}/*

  ReviewPageFunction:
    Type: AWS::Serverless::Function
    Condition: SignsIn
    Properties:
      Description: The review queue
      CodeUri: ../functions/persons_pages
      Handler: review.handler
      Timeout: 28
      Environment:
        Variables:
          COMPUERTA_SESSION_SECRET: !GetAtt SignIn.Outputs.SessionSecret
      Policies:
        - !Ref ReadDatabaseSecret
        - Statement:
            - { Effect: Allow, Action: secretsmanager:GetSecretValue, Resource: !GetAtt SignIn.Outputs.SessionSecret }
            # A removal replaces the published files at once.
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject]
              Resource: [!Sub "${Bucket.Arn}/state/*"]
            - Effect: Allow
              Action: [s3:PutObject, s3:DeleteObject]
              Resource: [!Sub "${Bucket.Arn}/pfif/*", !Sub "${Bucket.Arn}/state/*"]

  ReviewPageIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Condition: SignsIn
    Properties:
      ApiId: !Ref Site
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt ReviewPageFunction.Arn
      PayloadFormatVersion: "2.0"

  ReviewQueueRoute:
    Type: AWS::ApiGatewayV2::Route
    Condition: SignsIn
    Properties:
      ApiId: !Ref Site
      RouteKey: GET /revision
      Target: !Sub integrations/${ReviewPageIntegration}

  ReviewActionsRoute:
    Type: AWS::ApiGatewayV2::Route
    Condition: SignsIn
    Properties:
      ApiId: !Ref Site
      RouteKey: ANY /revision/{action}
      Target: !Sub integrations/${ReviewPageIntegration}

  ReviewPagePermission:
    Type: AWS::Lambda::Permission
    Condition: SignsIn
    Properties:
      FunctionName: !Ref ReviewPageFunction
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Site}/*

  # Being told

  NoticesTopic:
    Type: AWS::SNS::Topic

  StewardSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasEmail
    Properties: { TopicArn: !Ref NoticesTopic, Protocol: email, Endpoint: !Ref StewardEmail }

  Logs:
    Type: AWS::Logs::LogGroup
    Properties: { RetentionInDays: 90 }

  NoCycleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: No cycle has finished for an hour, so the exports are stale.
      Namespace: Compuerta
      Dimensions: [{ Name: service, Value: persons }]
      MetricName: PersonsCycles
      Statistic: Sum
      Period: 3600
      EvaluationPeriods: 1
      Threshold: 1
      ComparisonOperator: LessThanThreshold
      TreatMissingData: breaching
      AlarmActions: [!Ref NoticesTopic]

  FailingSourceAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Every cycle for an hour had a source that failed. The summaries in runs/ say which.
      Namespace: Compuerta
      Dimensions: [{ Name: service, Value: persons }]
      MetricName: SourcesFailed
      Statistic: Minimum
      Period: 3600
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref NoticesTopic]

Outputs:
  Bucket:
    Description: Put the sources in config/sources.yml. The exports are under pfif/.
    Value: !Ref Bucket
  OperateUrl:
    Condition: SignsIn
    Value: !GetAtt OperateUrl.FunctionUrl
  OperatorPolicy:
    Condition: SignsIn
    Description: Attach it to those who run `compuerta --stack`
    Value: !Ref OperatorPolicy
  StateMachine:
    Value: !Ref PersonsStateMachine
  Site:
    Condition: SignsIn
    Description: The search page. The review queue is at /revision, the exports at /pfif/export.xml.
    Value: !Sub https://${Site}.execute-api.${AWS::Region}.${AWS::URLSuffix}/
  UserPool:
    Condition: SignsIn
    Description: Add reviewers here, and to its group `reviewers`.
    Value: !GetAtt SignIn.Outputs.UserPoolId
