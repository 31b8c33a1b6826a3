package catalog

// toolchainBaseline lists the commands that report a version, or that test, build, lint or format a project.
var toolchainBaseline = []string{
	// Python.
	"uv", "pytest", "ruff", "mypy", "pyright", "black", "isort", "flake8", "pylint",
	"uv run pytest", "uv run ruff", "uv run mypy", "uv run pyright", "uv run black", "uv run isort", "uv run flake8", "uv run pylint",
	"uv run python -m pytest", "poetry run pytest", "poetry run ruff", "poetry run mypy",
	"python -m pytest", "python -m mypy", "python -m ruff", "python3 -m pytest", "python3 -m mypy", "python3 -m ruff",
	"python --version", "python3 --version", "python -V", "python3 -V", "poetry --version",
	"pip --version", "pip list", "pip show", "pip freeze", "pip check",
	"pip3 --version", "pip3 list", "pip3 show", "pip3 freeze", "pip3 check",

	// JavaScript.
	"npm", "node --version", "node -v", "tsc", "eslint", "prettier", "jest", "vitest", "mocha",
	"biome check", "biome lint", "biome format", "biome ci",
	"npx tsc", "npx eslint", "npx prettier", "npx jest", "npx vitest", "npx mocha",
	"npm exec tsc", "npm exec eslint", "npm exec prettier", "npm exec jest", "npm exec vitest",
	"npm exec -- tsc", "npm exec -- eslint", "npm exec -- prettier", "npm exec -- jest", "npm exec -- vitest",
	"pnpm --version", "pnpm -v", "pnpm list", "pnpm ls", "pnpm why", "pnpm outdated",
	"pnpm test", "pnpm build", "pnpm lint", "pnpm typecheck", "pnpm type-check", "pnpm format",
	"pnpm run test", "pnpm run build", "pnpm run lint", "pnpm run typecheck", "pnpm run type-check", "pnpm run format",
	"pnpm lint:fix", "pnpm run lint:fix", "pnpm format:check", "pnpm run format:check",
	"pnpm tsc", "pnpm eslint", "pnpm prettier", "pnpm jest", "pnpm vitest",
	"pnpm exec tsc", "pnpm exec eslint", "pnpm exec prettier", "pnpm exec jest", "pnpm exec vitest",
	"yarn --version", "yarn -v", "yarn test", "yarn build", "yarn lint", "yarn typecheck", "yarn type-check", "yarn format",
	"yarn run test", "yarn run build", "yarn run lint", "yarn run typecheck", "yarn run type-check", "yarn run format",
	"yarn lint:fix", "yarn run lint:fix", "yarn format:check", "yarn run format:check",
	"yarn tsc", "yarn eslint", "yarn prettier", "yarn jest", "yarn vitest",
	"bun --version", "bun test",
	"bun run test", "bun run build", "bun run lint", "bun run typecheck", "bun run type-check", "bun run format",
	"bun run lint:fix", "bun run format:check",
	"bunx tsc", "bunx eslint", "bunx prettier", "bunx vitest",
	"deno --version", "deno test", "deno check", "deno lint", "deno fmt",

	// Go.
	"go version", "go env", "go list", "go doc", "go build", "go test", "go vet", "go fmt",
	"go mod download", "go mod tidy", "go mod graph", "go mod why", "go mod verify", "gofmt", "goimports", "gofumpt", "staticcheck",
	"golangci-lint --version", "golangci-lint version", "golangci-lint linters", "golangci-lint run", "golangci-lint fmt",

	// Rust.
	"cargo --version", "cargo build", "cargo check", "cargo test", "cargo nextest run", "cargo clippy", "cargo fmt",
	"cargo doc", "cargo tree", "cargo metadata", "rustc --version", "rustfmt",

	// The JVM and .NET.
	"java -version", "java --version",
	"mvn --version", "mvn -v", "mvn clean", "mvn compile", "mvn test", "mvn package", "mvn verify",
	"./mvnw --version", "./mvnw clean", "./mvnw compile", "./mvnw test", "./mvnw package", "./mvnw verify",
	"gradle --version", "gradle clean", "gradle assemble", "gradle build", "gradle check", "gradle test",
	"./gradlew --version", "./gradlew clean", "./gradlew assemble", "./gradlew build", "./gradlew check", "./gradlew test",
	"dotnet --version", "dotnet --info", "dotnet build", "dotnet test", "dotnet format",

	// Ruby and PHP.
	"ruby --version", "gem --version", "bundle --version", "rspec", "rubocop", "bundle exec rspec", "bundle exec rubocop",
	"php --version", "composer --version", "phpunit", "vendor/bin/phpunit", "./vendor/bin/phpunit",
	"phpstan analyse", "vendor/bin/phpstan analyse", "./vendor/bin/phpstan analyse",

	// Other toolchains.
	"gcc --version", "g++ --version", "clang --version", "cmake --version", "shellcheck",
	"mix test", "mix compile", "mix format", "swift --version", "swift build", "swift test",
	"dart --version", "dart analyze", "dart test", "dart format", "flutter --version", "flutter analyze", "flutter test",
}
