package catalog

const (
	curlOptions = "-O|--remote-name|--remote-name-all -s|--silent -S|--show-error -f|--fail -L|--location -k|--insecure " +
		"-I|--head -i|--include -v|--verbose -G|--get -N|--no-buffer -J|--remote-header-name --compressed --create-dirs --netrc " +
		"-x|--proxy=:url --variable=:upload --alt-svc=:write --cacert=:load -E|--cert=:load -K|--config=:read -b|--cookie=:data " +
		"-c|--cookie-jar=:write -d|--data=:upload --data-ascii=:upload --data-binary=:upload --data-raw=:data " +
		"--data-urlencode=:upload --doh-url=:url -D|--dump-header=:write --etag-save=:write -F|--form=:upload --form-string=:data " +
		"-H|--header=:upload --hsts=:write --json=:upload --key=:load --libcurl=:write --netrc-file=:load -o|--output=:write " +
		"--output-dir=:write --proxy-cert=:load --proxy-header=:upload --proxy-key=:load --stderr=:write --trace=:write " +
		"--trace-ascii=:write -T|--upload-file=:read --url=:operand --url-query=:upload -u|--user=:data -A|--user-agent=:data " +
		"-w|--write-out=:upload --abstract-unix-socket= --aws-sigv4= --capath= --cert-type= --ciphers= --connect-timeout= " +
		"--connect-to= -C|--continue-at= --create-file-mode= --crlfile= --curves= --delegation= --dns-interface= --dns-ipv4-addr= " +
		"--dns-ipv6-addr= --dns-servers= --egd-file= --engine= --etag-compare= --expect100-timeout= --ftp-account= " +
		"--ftp-alternative-to-user= --ftp-method= -P|--ftp-port= --ftp-ssl-ccc-mode= --happy-eyeballs-timeout-ms= --hostpubmd5= " +
		"--hostpubsha256= --interface= --keepalive-time= --key-type= --krb= --limit-rate= --local-port= --login-options= " +
		"--mail-auth= --mail-from= --mail-rcpt= --max-filesize= --max-redirs= -m|--max-time= --noproxy= --oauth2-bearer= " +
		"--parallel-max= --pass= --pinnedpubkey= --proto= --proto-default= --proto-redir= --proxy-cacert= --proxy-capath= " +
		"--proxy-cert-type= --proxy-ciphers= --proxy-crlfile= --proxy-key-type= --proxy-pass= --proxy-pinnedpubkey= " +
		"--proxy-service-name= --proxy-tls13-ciphers= --proxy-tlsauthtype= --proxy-tlspassword= --proxy-tlsuser= -U|--proxy-user= " +
		"--proxy1.0= --pubkey= -Q|--quote= --random-file= -r|--range= --rate= -e|--referer= -X|--request= --request-target= " +
		"--resolve= --retry= --retry-delay= --retry-max-time= --sasl-authzid= --service-name= --socks4= --socks4a= --socks5= " +
		"--socks5-gssapi-service= --socks5-hostname= -Y|--speed-limit= -y|--speed-time= -t|--telnet-option= --tftp-blksize= " +
		"-z|--time-cond= --tls-max= --tls13-ciphers= --tlsauthtype= --tlspassword= --tlsuser= --unix-socket="

	wgetOptions = "--spider -q|--quiet -c|--continue -r|--recursive -nv|--no-verbose -nc|--no-clobber -nd|--no-directories " +
		"-np|--no-parent -nH|--no-host-directories -o|--output-file=:write -a|--append-output=:write -i|--input-file=:read " +
		"--config=:load --rejected-log=:write -O|--output-document=:write --use-askpass=:shell --header=:data -U|--user-agent=:data " +
		"--load-cookies=:load --save-cookies=:write --post-data=:data --post-file=:read --body-data=:data --body-file=:read " +
		"--certificate=:load --private-key=:load --warc-file=:write -e|--execute= --report-speed= -B|--base= -t|--tries= " +
		"--retry-on-http-error= --start-pos= --progress= -T|--timeout= --dns-timeout= --connect-timeout= --read-timeout= -w|--wait= " +
		"--waitretry= -Q|--quota= --bind-address= --limit-rate= --restrict-file-names= --prefer-family= --user= --password= " +
		"--local-encoding= --remote-encoding= -P|--directory-prefix= --cut-dirs= --http-user= --http-password= --default-page= " +
		"--compression= --proxy-user= --proxy-password= --referer= --method= --secure-protocol= --certificate-type= " +
		"--private-key-type= --ca-certificate= --ca-directory= --crl-file= --pinnedpubkey= --ciphers= --ftp-user= --ftp-password= " +
		"--warc-header= --warc-max-size= --warc-dedup= --warc-tempdir= -l|--level= --backups= -A|--accept= -R|--reject= " +
		"--accept-regex= --reject-regex= --regex-type= -D|--domains= --exclude-domains= --follow-tags= --ignore-tags= " +
		"-I|--include-directories= -X|--exclude-directories="

	rsyncOptions = "--delete|--del|--delete-before|--delete-during|--delete-delay|--delete-after|--delete-excluded|--delete-missing-args " +
		"--confine-root= --remove-source-files|--remove-sent-files -n|--dry-run:dry --list-only:dry -r|--recursive -a|--archive " +
		"-b|--backup -l|--links -v|--verbose -z|--compress -h|--human-readable -c|--checksum -g|--group --partial --progress " +
		"--backup-dir=:write -e|--rsh=:shell --rsync-path=:shell -f|--filter=:data --exclude-from=:load --include-from=:load " +
		"--files-from=:read --out-format=:data --log-file=:write --log-file-format=:data --password-file=:load --write-batch=:write " +
		"--only-write-batch=:write --info= --debug= --stderr= --suffix= --chmod= --checksum-choice= -B|--block-size= --max-delete= " +
		"--max-size= --min-size= --max-alloc= --partial-dir= --usermap= --groupmap= --chown= --timeout= --contimeout= " +
		"-@|--modify-window= -T|--temp-dir= --compare-dest= --copy-dest= --link-dest= --compress-choice= --compress-level= " +
		"--compress-threads= --skip-compress= --exclude= --include= --copy-as= --address= --port= --sockopts= --outbuf= " +
		"-M|--remote-option= --early-input= --bwlimit= --stop-after= --stop-at= --read-batch= --protocol= --iconv= --checksum-seed="

	// localAddresses is a form's pattern for an address on this machine.
	localAddresses = "*://localhost*|*://127.0.0.1*|*.localhost*"
	// remoteAddress matches an address that uses TLS, or whose host has a domain or is unknown.
	remoteAddress = `^(https://|(http://)?(\x00|[\w.-]+\.[a-z]{2,}(:\d+)?(/|$)))`
)

// newHTTPDeleteForms returns the forms of a client in which the pattern method selects the method DELETE.
func newHTTPDeleteForms(method string) []Form {
	return []Form{{Danger: "http-delete", Match: method, Unless: localAddresses, When: Condition{AnyOperand, remoteAddress}}}
}

var downloadOutput = []OutputRule{{Kind: Download}}

var networkPrograms = []ProgramSpec{
	// HTTP clients.
	{Name: "curl", Packages: "curlimages/curl", Operands: Fetched, Output: downloadOutput, Options: curlOptions,
		Files:   []FileRule{{Kind: WrittenInto, When: "-O", Unless: "--output-dir", Path: "."}},
		Dangers: newHTTPDeleteForms("-X DELETE")},
	{Name: "wget", Operands: Fetched, Output: downloadOutput, Options: wgetOptions,
		Files:   []FileRule{{Kind: WrittenInto, Unless: "-O", Option: "-P", Path: "."}},
		Dangers: newHTTPDeleteForms("--method DELETE|delete")},
	{Name: "http|https", Packages: "httpie", Operands: Fetched, Output: downloadOutput, Options: "-o|--output=:write -a|--auth=:data --raw=:data -d|--download",
		Dangers: newHTTPDeleteForms("DELETE|delete")},
	{Name: "xh|xhs", Extends: "http"},
	{Name: "fetch", Operands: Fetched, Output: downloadOutput, Options: "-o|--output=:write"},
	{Name: "aria2c", Operands: Fetched, Output: downloadOutput,
		Options: "-o|--out=:write -d|--dir=:write -i|--input-file=:read --on-download-complete=:shell"},
	{Name: "lwp-request", Operands: Fetched, Output: downloadOutput, Options: "-m= -o="},
	{Name: "lynx", Syntax: SingleDashOptions, Operands: Fetched, Output: downloadOutput, Options: "-dump -source"},
	{Name: "w3m", Syntax: SingleDashOptions, Operands: Fetched, Output: downloadOutput, Options: "-dump -dump_source -o="},

	// Raw connections.
	{Name: "nc|ncat|netcat", Operands: Data, Files: []FileRule{{Kind: Fetched, Operand: 1}}, Output: downloadOutput,
		Options: "-e|--exec=:shell -c|--sh-exec=:shell -o|--output=:write -w= -p= -z -v -l -u"},
	{Name: "socat", Output: downloadOutput},
	{Name: "telnet", Operands: Data, Files: []FileRule{{Kind: Fetched, Operand: 1}}, Output: downloadOutput},

	// Copying between hosts.
	{Name: "scp", Listing: AllValueOptions, Traits: CopiesRemotely, Operands: Copied, Options: "-o=:setting -i=:load -F=:load -P= -J= -c= -l= -X= -S=:shell -D=:shell -r"},
	{Name: "sftp", Listing: AllValueOptions, Operands: Fetched,
		Options: "-o=:setting -i=:load -F=:load -b=:load -P= -J= -c= -l= -X= -B= -R= -s= -S=:shell -D=:shell"},
	{Name: "rsync", Listing: AllValueOptions, Traits: CopiesRemotely, Operands: Copied, Options: rsyncOptions,
		Dangers: []Form{{Danger: "sync-delete", Match: "--delete|--remove-source-files"}}},

	// Diagnostics.
	{Name: "ping|ping6", Operands: Data, Options: "-o"},
	{Name: "dig", Operands: Data, Options: "-f=:read"},
	{Name: "nslookup", Operands: Data},
	{Name: "host", Operands: Data},
	{Name: "traceroute", Operands: Data},
	{Name: "whois", Operands: Data},
	{Name: "netstat", Operands: Data, Options: "-o|--timers"},
	{Name: "ss", Operands: Data, Options: "-o|--options -D|--diag=:write"},
	{Name: "ifconfig", Operands: Data},
}
