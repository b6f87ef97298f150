AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Compuerta results. PDFs reach PostgreSQL through gates and a person's approval.

Metadata:
  cfn-lint:
    config:
      ignore_checks: [W1033]  # it tries the empty default of a parameter that a condition guards

Parameters:
  StewardEmail:
    Type: String
    Default: ""
    Description: Gets a message when a document waits or an alarm rings. May be left empty.
  WaitSeconds:
    Type: Number
    Default: 1209600
    MinValue: 1
    MaxValue: 31000000
    Description: How long an execution waits for a decision. The document itself waits for ever.
  DeskUrl:
    Type: String
    Default: http://127.0.0.1:8765
    Description: On a laptop, where the link in a message leads. On AWS it leads to this stack's desk.
  PublishResults:
    Type: String
    Default: "false"
    AllowedValues: ["true", "false"]
    Description: Whether anyone may read the loaded results, which name people, without signing in.
  CheckMinutes:
    Type: Number
    Default: 360
    MinValue: 30
    Description: How often the sources in config/sources.toml are checked.
  BackfillConcurrency:
    Type: Number
    Default: 4
    MinValue: 1
    MaxValue: 40
    Description: How many documents of a backfill are worked on at once.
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
  OcrConcurrency:
    Type: Number
    Default: 8
    MinValue: 1
    MaxValue: 40
    Description: How many pages of a scan are read at once. A new account may run only 10 functions in all.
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
        POWERTOOLS_SERVICE_NAME: results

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
      # For the desk's uploads, which are signed. Naming its very address would be a cycle.
      CorsConfiguration:
        CorsRules:
          - AllowedMethods: [PUT]
            AllowedHeaders: ["*"]
            AllowedOrigins: [!Sub "https://*.execute-api.${AWS::Region}.amazonaws.com"]
      LifecycleConfiguration:
        Rules:
          - Status: Enabled
            NoncurrentVersionExpiration: { NoncurrentDays: 90 }
            ExpiredObjectDeleteMarker: true
            AbortIncompleteMultipartUpload: { DaysAfterInitiation: 2 }
          - { Status: Enabled, Prefix: discovery/, NoncurrentVersionExpiration: { NoncurrentDays: 1 } }
          - Status: Enabled
            Prefix: downloads/
            ExpirationInDays: 1
            NoncurrentVersionExpiration: { NoncurrentDays: 1 }
          - Status: Enabled
            Prefix: commands/
            ExpirationInDays: 1
            NoncurrentVersionExpiration: { NoncurrentDays: 1 }
          - { Status: Enabled, Prefix: work/, ExpirationInDays: 30 }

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
      Location: infra/database.yaml
      Parameters:
        AlarmTopic: !Ref NoticesTopic
        InstanceClass: !Ref DatabaseClass
        BackupDays: !Ref BackupDays

  DatabaseSecret:
    Type: AWS::SecretsManager::Secret
    Condition: SignsIn
    Properties:
      Description: The role that the results functions sign in as
      GenerateSecretString:
        SecretStringTemplate: '{"username": "compuerta_results"}'
        GenerateStringKey: password
        ExcludePunctuation: true

  DeskSecret:
    Type: AWS::SecretsManager::Secret
    Condition: SignsIn
    Properties:
      Description: The role that the pages sign in as for a signed-in user
      GenerateSecretString:
        SecretStringTemplate: '{"username": "compuerta_results_desk"}'
        GenerateStringKey: password
        ExcludePunctuation: true

  PublicSecret:
    Type: AWS::SecretsManager::Secret
    Condition: SignsIn
    Properties:
      Description: The role that the pages sign in as for anyone else. It only reads
      GenerateSecretString:
        SecretStringTemplate: '{"username": "compuerta_results_public"}'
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
      Pipeline: results
      Layer: !Ref CoreLayer  # a new layer may bring migrations, so it makes this run again
      DatabaseUrl: !If [CreatesDatabase, !GetAtt Database.Outputs.Url, !Ref ExistingDatabaseUrl]
      OwnerSecret: !If [CreatesDatabase, !GetAtt Database.Outputs.OwnerSecret, !Ref ExistingDatabaseOwnerSecret]
      # The smallest instance has about 80 connections. No role can take another's share.
      Roles:
        - { Secret: !Ref DatabaseSecret, Grants: results, Connections: 24, StatementSeconds: 900 }
        - { Secret: !Ref DeskSecret, Grants: results, Connections: 16, StatementSeconds: 240 }
        - { Secret: !Ref PublicSecret, Grants: results.public, Connections: 16, StatementSeconds: 10 }
      Rotation: !Ref Rotation

  # The flow

  ResultsStateMachine:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub ${AWS::StackName}-results
      DefinitionUri: infra/results.asl.yaml
      DefinitionSubstitutions:
        Partition: !Ref AWS::Partition
        NoticesTopic: !Ref NoticesTopic
        ReceiveFunction: !GetAtt ReceiveFunction.Arn
        ParseFunction: !GetAtt ParseFunction.Arn
        OcrFunction: !GetAtt OcrFunction.Arn
        CheckFunction: !GetAtt CheckFunction.Arn
        AwaitDecisionFunction: !GetAtt AwaitDecisionFunction.Arn
        LoadFunction: !GetAtt LoadFunction.Arn
        RecordOutcomeFunction: !GetAtt RecordOutcomeFunction.Arn
      Policies:
        - Statement:
            - { Effect: Allow, Action: sns:Publish, Resource: !Ref NoticesTopic }
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource:
                - !GetAtt ReceiveFunction.Arn
                - !GetAtt ParseFunction.Arn
                - !GetAtt OcrFunction.Arn
                - !GetAtt CheckFunction.Arn
                - !GetAtt AwaitDecisionFunction.Arn
                - !GetAtt LoadFunction.Arn
                - !GetAtt RecordOutcomeFunction.Arn
      Events:
        Dropped:
          Type: EventBridgeRule
          Properties:
            Pattern:
              source: [aws.s3]
              detail-type: [Object Created]
              detail:
                bucket: { name: [!Ref Bucket] }
                object: { key: [{ prefix: incoming/ }] }
            DeadLetterConfig: { Arn: !GetAtt UndeliveredEvents.Arn }

  CoreLayer:
    Type: AWS::Serverless::LayerVersion
    Properties:
      ContentUri: layers/core
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [arm64]
      RetentionPolicy: Delete
    Metadata:
      BuildMethod: makefile
      BuildArchitecture: arm64

  OcrLayer:
    Type: AWS::Serverless::LayerVersion
    Properties:
      ContentUri: layers/ocr
      CompatibleRuntimes: [python3.13]
      CompatibleArchitectures: [arm64]
      RetentionPolicy: Delete
    Metadata:
      BuildMethod: makefile
      BuildArchitecture: arm64

  # Functions. s3:ListBucket is what lets S3 answer "no such key" instead of "access denied".
  # states:SendTaskSuccess has no resource type in IAM's reference; it takes a token to use it.

  ReceiveFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Turns a dropped file into a document
      CodeUri: functions/receive
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]
        - Statement:
            - { Effect: Allow, Action: [s3:ListBucket, s3:ListBucketVersions], Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject, s3:GetObjectVersion, s3:DeleteObject]
              Resource: [!Sub "${Bucket.Arn}/incoming/*"]
            - Effect: Allow
              Action: [s3:PutObject]
              Resource: [!Sub "${Bucket.Arn}/documents/*"]

  ParseFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Reads a PDF. It runs native code on strangers' files, so it has no database secret
      CodeUri: functions/parse
      MemorySize: 2048
      Environment:
        Variables:
          COMPUERTA_OCR_CONCURRENCY: !Ref OcrConcurrency
      Policies:
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject]
              Resource: [!Sub "${Bucket.Arn}/documents/*", !Sub "${Bucket.Arn}/scans/*"]
            - Effect: Allow
              Action: [s3:PutObject]
              Resource: [!Sub "${Bucket.Arn}/parsed/*"]

  OcrFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Reads one scanned page. Like the parse function, it has no database secret
      CodeUri: functions/ocr
      MemorySize: 1769  # one whole core, which is all that a page can use
      Layers: [!Ref OcrLayer]
      Policies:
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - { Effect: Allow, Action: s3:GetObject, Resource: !Sub "${Bucket.Arn}/documents/*" }
            - { Effect: Allow, Action: s3:PutObject, Resource: !Sub "${Bucket.Arn}/scans/*" }

  CheckFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Runs the gates
      CodeUri: functions/check
      MemorySize: 2048
      Environment:
        Variables:
          COMPUERTA_DESK_URL: !If [SignsIn, !GetAtt Desk.Outputs.Url, !Ref DeskUrl]
          COMPUERTA_WAIT_SECONDS: !Ref WaitSeconds
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject]
              Resource:
                - !Sub "${Bucket.Arn}/config/*"
                - !Sub "${Bucket.Arn}/documents/*"
                - !Sub "${Bucket.Arn}/loaded/*"
                - !Sub "${Bucket.Arn}/parsed/*"

  AwaitDecisionFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Keeps a task token until a person decides
      CodeUri: functions/await_decision
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]

  LoadFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Loads an approved document
      CodeUri: functions/load
      MemorySize: 2048
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject]
              Resource:
                - !Sub "${Bucket.Arn}/config/*"
                - !Sub "${Bucket.Arn}/loaded/*"
                - !Sub "${Bucket.Arn}/parsed/*"
            - Effect: Allow
              Action: [s3:PutObject]
              Resource: [!Sub "${Bucket.Arn}/loaded/*"]

  RecordOutcomeFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Records a timed-out wait or a fault
      CodeUri: functions/record_outcome
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]

  SweepFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Restarts what stalled
      CodeUri: functions/sweep
      Environment:
        Variables:
          COMPUERTA_STATE_MACHINE: !Ref ResultsStateMachine
          COMPUERTA_BACKFILL_MACHINE: !Ref BackfillStateMachine
      Events:
        Regularly: { Type: Schedule, Properties: { Schedule: rate(30 minutes) } }
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - { Effect: Allow, Action: states:StartExecution, Resource: !Ref ResultsStateMachine }
            - { Effect: Allow, Action: states:SendTaskSuccess, Resource: "*" }
            - Effect: Allow
              Action: [states:ListExecutions, states:StartExecution]
              Resource: !Ref BackfillStateMachine

  OperateFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Runs the commands of `compuerta --stack`
      CodeUri: functions/operate
      MemorySize: 2048
      Timeout: 900
      Environment:
        Variables:
          COMPUERTA_STATE_MACHINE: !Ref ResultsStateMachine
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject, s3:PutObject]
              Resource:
                - !Sub "${Bucket.Arn}/adopted/*"
                - !Sub "${Bucket.Arn}/commands/*"
                - !Sub "${Bucket.Arn}/config/*"
                - !Sub "${Bucket.Arn}/documents/*"
                - !Sub "${Bucket.Arn}/loaded/*"
                - !Sub "${Bucket.Arn}/parsed/*"
            - { Effect: Allow, Action: states:StartExecution, Resource: !Ref ResultsStateMachine }
            - { Effect: Allow, Action: states:SendTaskSuccess, Resource: "*" }
            - Effect: Allow
              Action: states:DescribeExecution
              Resource: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${AWS::StackName}-results:*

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
      CodeUri: functions/migrate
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
      CodeUri: functions/migrate
      Handler: schema.handler
      Policies:
        - Statement:
            - Effect: Allow
              Action: secretsmanager:GetSecretValue
              Resource:
                - !Ref DatabaseSecret
                - !Ref DeskSecret
                - !Ref PublicSecret
                - !If [CreatesDatabase, !GetAtt Database.Outputs.OwnerSecret, !Ref ExistingDatabaseOwnerSecret]

  # Sources. A function that reaches the internet stays outside the database's network.

  DiscoveryStateMachine:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub ${AWS::StackName}-discovery
      DefinitionUri: infra/discovery.asl.yaml
      DefinitionSubstitutions:
        SourcesBeginFunction: !GetAtt SourcesBeginFunction.Arn
        SourcesFetchFunction: !GetAtt SourcesFetchFunction.Arn
        SourcesRecordFunction: !GetAtt SourcesRecordFunction.Arn
      Policies:
        - Statement:
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource:
                - !GetAtt SourcesBeginFunction.Arn
                - !GetAtt SourcesFetchFunction.Arn
                - !GetAtt SourcesRecordFunction.Arn
      Events:
        Regularly: { Type: Schedule, Properties: { Schedule: !Sub "rate(${CheckMinutes} minutes)" } }

  SourcesBeginFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Says which sources to check
      CodeUri: functions/sources_begin
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject]
              Resource: [!Sub "${Bucket.Arn}/config/sources.toml", !Sub "${Bucket.Arn}/discovery/*"]
            - Effect: Allow
              Action: [s3:PutObject]
              Resource: [!Sub "${Bucket.Arn}/discovery/*"]

  SourcesFetchFunction:
    Type: AWS::Serverless::Function
    IgnoreGlobals: [VpcConfig]
    Properties:
      Description: Fetches a source's new and changed PDFs
      CodeUri: functions/sources_fetch
      Timeout: 900
      Policies:
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject]
              Resource: [!Sub "${Bucket.Arn}/config/sources.toml", !Sub "${Bucket.Arn}/discovery/*"]
            - Effect: Allow
              Action: [s3:PutObject]
              Resource: [!Sub "${Bucket.Arn}/discovery/*", !Sub "${Bucket.Arn}/incoming/*"]

  SourcesRecordFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Records how a source's check went
      CodeUri: functions/sources_record
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject]
              Resource: [!Sub "${Bucket.Arn}/config/sources.toml", !Sub "${Bucket.Arn}/discovery/*"]

  # Backfill

  BackfillStateMachine:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub ${AWS::StackName}-backfill
      DefinitionUri: infra/backfill.asl.yaml
      DefinitionSubstitutions:
        Partition: !Ref AWS::Partition
        Bucket: !Ref Bucket
        NoticesTopic: !Ref NoticesTopic
        BackfillConcurrency: !Ref BackfillConcurrency
        BackfillPlanFunction: !GetAtt BackfillPlanFunction.Arn
        BackfillFetchFunction: !GetAtt BackfillFetchFunction.Arn
        BackfillReceiveFunction: !GetAtt BackfillReceiveFunction.Arn
        ParseFunction: !GetAtt ParseFunction.Arn
        OcrFunction: !GetAtt OcrFunction.Arn
        CheckFunction: !GetAtt CheckFunction.Arn
        RecordOutcomeFunction: !GetAtt RecordOutcomeFunction.Arn
        BackfillSummarizeFunction: !GetAtt BackfillSummarizeFunction.Arn
      Policies:
        - Statement:
            - { Effect: Allow, Action: sns:Publish, Resource: !Ref NoticesTopic }
            - { Effect: Allow, Action: s3:GetObject, Resource: !Sub "${Bucket.Arn}/work/*" }
            # A Distributed Map runs each item as an execution of this same machine.
            - Effect: Allow
              Action: states:StartExecution
              Resource: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:${AWS::StackName}-backfill
            - Effect: Allow
              Action: [states:DescribeExecution, states:StopExecution]
              Resource:
                - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${AWS::StackName}-backfill:*
                - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${AWS::StackName}-backfill/*
            - Effect: Allow
              Action: lambda:InvokeFunction
              Resource:
                - !GetAtt BackfillPlanFunction.Arn
                - !GetAtt BackfillFetchFunction.Arn
                - !GetAtt BackfillReceiveFunction.Arn
                - !GetAtt ParseFunction.Arn
                - !GetAtt OcrFunction.Arn
                - !GetAtt CheckFunction.Arn
                - !GetAtt RecordOutcomeFunction.Arn
                - !GetAtt BackfillSummarizeFunction.Arn
      Events:
        Dropped:
          Type: EventBridgeRule
          Properties:
            Pattern:
              source: [aws.s3]
              detail-type: [Object Created]
              detail:
                bucket: { name: [!Ref Bucket] }
                object: { key: [{ prefix: manifests/ }] }
            DeadLetterConfig: { Arn: !GetAtt UndeliveredEvents.Arn }

  BackfillPlanFunction:
    Type: AWS::Serverless::Function
    IgnoreGlobals: [VpcConfig]
    Properties:
      Description: Reads a dropped manifest
      CodeUri: functions/backfill_plan
      Policies:
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject]
              Resource: [!Sub "${Bucket.Arn}/manifests/*"]
            - Effect: Allow
              Action: [s3:PutObject]
              Resource: [!Sub "${Bucket.Arn}/work/*"]

  BackfillFetchFunction:
    Type: AWS::Serverless::Function
    IgnoreGlobals: [VpcConfig]
    Properties:
      Description: Downloads a backfill's PDF into the archive
      CodeUri: functions/backfill_fetch
      Policies:
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject]
              Resource: [!Sub "${Bucket.Arn}/config/sources.toml"]
            - Effect: Allow
              Action: [s3:PutObject]
              Resource: [!Sub "${Bucket.Arn}/archive/*"]

  BackfillReceiveFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Turns a backfill's entry into a document
      CodeUri: functions/backfill_receive
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject]
              Resource: [!Sub "${Bucket.Arn}/archive/*"]
            - Effect: Allow
              Action: [s3:PutObject]
              Resource:
                - !Sub "${Bucket.Arn}/documents/*"
                - !Sub "${Bucket.Arn}/parsed/*"
                - !Sub "${Bucket.Arn}/work/*"

  BackfillSummarizeFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Writes a backfill's summary
      CodeUri: functions/backfill_summarize
      MemorySize: 2048
      Environment:
        Variables:
          COMPUERTA_DESK_URL: !If [SignsIn, !GetAtt Desk.Outputs.Url, !Ref DeskUrl]
      Policies:
        - !If [SignsIn, !Ref ReadDatabaseSecret, !Ref AWS::NoValue]
        - Statement:
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Bucket.Arn }
            - Effect: Allow
              Action: [s3:GetObject]
              Resource: [!Sub "${Bucket.Arn}/work/*"]
            - Effect: Allow
              Action: [s3:PutObject]
              Resource: [!Sub "${Bucket.Arn}/summaries/*"]

  # The review desk. On a laptop, `compuerta serve` runs it.

  Desk:
    Type: AWS::Serverless::Application
    Condition: SignsIn
    DependsOn: Migrations
    Properties:
      Location: infra/desk.yaml
      Parameters:
        LayerArn: !Ref CoreLayer
        BucketName: !Ref Bucket
        # By name: the machine's functions need the desk's address, so a Ref would be a cycle.
        StateMachineArn: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:${AWS::StackName}-results
        DatabaseUrl: !If [CreatesDatabase, !GetAtt Database.Outputs.Url, !Ref ExistingDatabaseUrl]
        DatabaseSecret: !Ref DeskSecret
        PublicSecret: !Ref PublicSecret
        SubnetIds: !If [CreatesDatabase, !GetAtt Database.Outputs.SubnetIds, !Ref ExistingSubnetIds]
        SecurityGroupIds: !If [CreatesDatabase, !GetAtt Database.Outputs.SecurityGroupId, !Ref ExistingSecurityGroupIds]
        LogGroup: !Ref Logs
        PublishResults: !Ref PublishResults
        SignInDomain: !Ref SignInDomain

  # Being told

  NoticesTopic:
    Type: AWS::SNS::Topic

  StewardSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasEmail
    Properties: { TopicArn: !Ref NoticesTopic, Protocol: email, Endpoint: !Ref StewardEmail }

  UndeliveredEvents:
    Type: AWS::SQS::Queue
    Properties: { MessageRetentionPeriod: 1209600, SqsManagedSseEnabled: true }

  UndeliveredEventsPolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref UndeliveredEvents]
      PolicyDocument:
        Statement:
          - Effect: Allow
            Principal: { Service: events.amazonaws.com }
            Action: sqs:SendMessage
            Resource: !GetAtt UndeliveredEvents.Arn
            Condition:
              ArnLike:
                aws:SourceArn: !Sub arn:${AWS::Partition}:events:${AWS::Region}:${AWS::AccountId}:rule/*

  Logs:
    Type: AWS::Logs::LogGroup
    Properties: { RetentionInDays: 90 }

  FailedExecutionsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A technical fault stopped a document. See docs/runbook.md.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{ Name: StateMachineArn, Value: !Ref ResultsStateMachine }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref NoticesTopic]

  FailingSourceAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A source lists nothing, or cannot be reached. The desk's queue says which, and why.
      Namespace: Compuerta
      MetricName: SourcesBrokenDown
      Dimensions: [{ Name: service, Value: results }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref NoticesTopic]

  FailedDiscoveryAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The sources could not be checked. See docs/sources.md.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{ Name: StateMachineArn, Value: !Ref DiscoveryStateMachine }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref NoticesTopic]

  FailedBackfillAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A technical fault stopped a backfill. The sweep starts it again.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{ Name: StateMachineArn, Value: !Ref BackfillStateMachine }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref NoticesTopic]

  FailedSweepAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The sweep fails, most likely because the database is out of reach. See docs/runbook.md.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref SweepFunction }]
      Statistic: Sum
      Period: 1800
      EvaluationPeriods: 2
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref NoticesTopic]

  UndeliveredEventsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An S3 event could not start its state machine. See docs/runbook.md.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{ Name: QueueName, Value: !GetAtt UndeliveredEvents.QueueName }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref NoticesTopic]

  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Properties:
      DashboardBody: !Sub |
        {"start": "-P30D", "widgets": [
          {"type": "metric", "width": 12, "properties": {
            "title": "Documents", "region": "${AWS::Region}", "stat": "Sum", "period": 86400,
            "metrics": [["Compuerta", "DocumentsReceived", "service", "results"],
              ["Compuerta", "DocumentsLoaded", "service", "results"],
              ["Compuerta", "DocumentsBlocked", "service", "results"],
              ["Compuerta", "DocumentsUnreadable", "service", "results"]]}},
          {"type": "metric", "width": 12, "properties": {
            "title": "Trouble", "region": "${AWS::Region}", "stat": "Sum", "period": 86400,
            "metrics": [["AWS/States", "ExecutionsFailed", "StateMachineArn", "${ResultsStateMachine}"],
              ["Compuerta", "DocumentsSwept", "service", "results"],
              ["Compuerta", "SourcesBrokenDown", "service", "results"]]}},
          {"type": "log", "width": 24, "properties": {
            "title": "Errors", "region": "${AWS::Region}", "view": "table",
            "query": "SOURCE '${Logs}' | filter level = 'ERROR' | fields @timestamp, function_name, exception_name | sort @timestamp desc | limit 20"}}
        ]}

Outputs:
  Bucket:
    Description: Drop PDFs under incoming/, and manifests under manifests/
    Value: !Ref Bucket
  StateMachine:
    Value: !Ref ResultsStateMachine
  OperateUrl:
    Condition: SignsIn
    Value: !GetAtt OperateUrl.FunctionUrl
  OperatorPolicy:
    Condition: SignsIn
    Description: Attach it to those who run `compuerta --stack`
    Value: !Ref OperatorPolicy
  NoticesTopic:
    Value: !Ref NoticesTopic
  DeskUrl:
    Value: !If [SignsIn, !GetAtt Desk.Outputs.Url, !Ref DeskUrl]
  UserPoolId:
    Description: Create users here, and add those who decide to the group `reviewers`
    Value: !If [SignsIn, !GetAtt Desk.Outputs.UserPoolId, none]
